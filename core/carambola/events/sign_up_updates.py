"""What a sign-up sheet adds to an event: new entrants, and changes to those who have answered before."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from carambola import limits
from carambola.events.entrants import SignUp, name_key
from carambola.events.records import Entrant
from carambola.events.sheets.people import email_in
from carambola.events.sign_ups import notes_by_row, sign_up_in
from carambola.files.spreadsheets.cells import quoted, words
from carambola.files.spreadsheets.tables import Table
from carambola.text import tr


@dataclass
class Intake:
    new: list[SignUp] = field(default_factory=list)
    updates: dict[str, SignUp] = field(default_factory=dict)
    """By the entrant's id."""
    known: list[int] = field(default_factory=list)
    """The rows of those who are entered already, just as the sheet has them."""
    remarks: list[str] = field(default_factory=list)


@dataclass
class _Person:
    sign_up: SignUp
    entrant: Entrant | None = None
    rows: list[int] = field(default_factory=list)


def intake(sheet: Table, entrants: Sequence[Entrant] = (), *, update: bool = True) -> Intake:
    """A later answer replaces an earlier one, but for what it leaves blank. Without `update`, every row is new."""
    rows, notes = sheet.rows if sheet.has("entrant") else [], notes_by_row(sheet)
    answers = {row.at: sign_up_in(row)._replace(notes=notes[row.at]) for row in rows}
    if not update:
        return Intake(list(answers.values()))
    everyone = [_Person(_as_entered(entrant), entrant) for entrant in entrants]
    namesakes: dict[str, list[_Person]] = {}
    for person in everyone:
        namesakes.setdefault(name_key(person.sign_up.name), []).append(person)
    result = Intake()
    for row, answer in answers.items():
        alike = namesakes.setdefault(name_key(answer.name), [])
        if same := [each for each in alike[: limits.PIECES] if _may_be_one(each.sign_up, answer)]:
            person = max(same, key=lambda each: (each.sign_up.club == answer.club, not each.rows))
            person.sign_up = _updated(person.sign_up, answer)
        else:
            if alike:
                text = tr("Row {row}: {name} is taken to be another person with much the same name.")
                result.remarks.append(text.format(row=sheet.row_label(row), name=answer.name))
            alike.append(person := _Person(answer))
            everyone.append(person)
        person.rows.append(row)
    for person in (each for each in everyone if each.rows):
        _settle(person, sheet, result)
    return result


def _settle(person: _Person, sheet: Table, result: Intake) -> None:
    name, rows = person.sign_up.name, ", ".join(map(sheet.row_label, person.rows[-5:]))
    if person.entrant is None:
        result.new.append(person.sign_up)
        if len(person.rows) > 1:
            text = tr("{name} is in rows {rows}, and is entered once, with the latest answers.")
            result.remarks.append(text.format(name=name, rows=rows))
    elif changes := list(_changes(_as_entered(person.entrant), person.sign_up)):
        result.updates[person.entrant.id] = person.sign_up
        text = tr("{name} is already entered, and will be updated: {changes}.")
        result.remarks.append(text.format(name=name, changes="; ".join(changes)))
    else:
        result.known += person.rows


def _as_entered(entrant: Entrant) -> SignUp:
    return SignUp(entrant.name, entrant.club, entrant.team, entrant.notes)


def _may_be_one(one: SignUp, other: SignUp) -> bool:
    """Two email addresses are two people, and so are Ana Ruiz Paz and Ana Paz Ruiz."""
    emails = {email_in(each.notes or "") for each in (one, other)} - {""}
    first, second = words(one.name), words(other.name)
    return len(emails) < 2 and (len(first) < 3 or first == second or first[0] != second[0])


def _updated(old: SignUp, new: SignUp) -> SignUp:
    """A note replaces the one under the same header; the organiser's own stay."""
    lines = (line for each in (old, new) for line in (each.notes or "").splitlines())
    notes = "\n".join({line.partition(": ")[0]: line for line in lines}.values())
    return SignUp(
        old.name, new.club or old.club, new.team or old.team, notes[: limits.TEXT_LENGTH] if new.notes else old.notes
    )


def _changes(old: SignUp, new: SignUp) -> Iterator[str]:
    for title, before, after in ((tr("Club"), old.club, new.club), (tr("Team"), old.team, new.team)):
        if before != after:
            yield f"{title}: {before} → {after}" if before else f"{title}: {after}"
    kept = (old.notes or "").splitlines()
    yield from (quoted(line) for line in (new.notes or "").splitlines() if line not in kept)
