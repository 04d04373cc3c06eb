"""A game described for its players: modes, rules and settings, in our own words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tableside.core.errors import bad_field
from tableside.core.messages import Text, say
from tableside.core.table import SettingValue


@dataclass(frozen=True)
class Team:
    id: str
    name: Text


@dataclass(frozen=True)
class Mode:
    id: str
    name: Text
    text: Text
    min_players: int = 1
    min_players_with_deck: int = 1
    teams: tuple[Team, ...] = ()


@dataclass(frozen=True)
class Choice:
    value: SettingValue
    label: Text
    text: Text


@dataclass(frozen=True)
class ModeDefault:
    mode: str
    value: SettingValue


@dataclass(frozen=True)
class Setting:
    """The first choice is the default, but in the modes of `mode_defaults`."""

    name: str
    rule: str
    label: Text
    modes: tuple[str, ...]
    choices: tuple[Choice, ...]
    mode_defaults: tuple[ModeDefault, ...] = ()

    @property
    def default(self) -> SettingValue:
        return self.choices[0].value

    def default_in(self, mode: str) -> SettingValue:
        return next((one.value for one in self.mode_defaults if one.mode == mode), self.default)


@dataclass(frozen=True)
class Rule:
    id: str
    text: Text
    about_others: bool = False
    """It says nothing to someone who plays alone."""

    @property
    def house(self) -> bool:
        return self.id.startswith("H")


@dataclass(frozen=True)
class Guide:
    """The first mode is the default. `part` is what the game is played in: a chapter or a round."""

    id: str
    name: str
    part: str
    min_players: int
    max_players: int
    modes: tuple[Mode, ...]
    how_to_play: tuple[Text, ...]
    rules: tuple[Rule, ...]
    settings: tuple[Setting, ...] = ()
    questions: tuple[Text, ...] = ()
    question_topics: tuple[Text, ...] = ()
    evidence_question: int | None = None
    verdict_points: Mapping[str, int] = field(default_factory=dict)
    default_deck: str | None = None

    @property
    def has_teams(self) -> bool:
        return any(mode.teams for mode in self.modes)

    def mode(self, asked: str | None) -> Mode:
        for mode in self.modes:
            if asked in (None, mode.id):
                return mode
        known = ", ".join(mode.id for mode in self.modes)
        raise bad_field(
            "mode", say("{name} has no such mode. Its modes are {known}.", name=self.name, known=known)
        )

    def defaults(self, mode: str) -> dict[str, SettingValue]:
        return {setting.name: setting.default_in(mode) for setting in self.settings}

    def house_rules(self, mode: str, asked: Mapping[str, SettingValue]) -> dict[str, SettingValue]:
        choices = {setting.name: [choice.value for choice in setting.choices] for setting in self.settings}
        for name, value in asked.items():
            if value not in choices.get(name, ()):
                raise bad_field(
                    "house_rules",
                    say(
                        "{name} has no house rule “{other_name}: {value}”.",
                        name=self.name,
                        other_name=name,
                        value=value,
                    ),
                )
        return {**self.defaults(mode), **asked}
