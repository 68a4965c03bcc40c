"""Small BattleScribe files with made-up characters, in the dialect of any version from 2.01 to 2.03."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

ATTRIBUTES = {
    "Character Name": "Ada Quarry",
    "Power": "8",
    "Speed": "4 / 7 /12",
    "Attack": "7",
    "Strength": "5",
    "Size": "3",
    "Agility": "9",
    "Stamina": "10",
    "Willpower": "6",
    "Faction": "Superhuman / Cosmic",
    "Alignment": "Hero",
}
DEFENSES = {"Physical": "17", "Energy": "15", "Supernatural": "13", "Mental": "14"}
ZONES = {"1st Zone": "7 | +1 Attack", "2nd Zone": "5", "3rd zone": "3 | -2 Power, - Fly"}
SHARED_RULES = {
    "fly": "Fly",
    "resist": "Resistance /2 to Physical and Energy",
    "tough": "Toughness / 1",
    "grumpy": "Grumpy",
}


def tag(element, /, *children, **attributes):
    written = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{element}{written}>{''.join(children)}</{element}>"


def profile(name, values, *more, version="2.03", type="Profile", id=""):
    if version == "2.01":
        written = [
            tag("characteristic", name=key, characteristicTypeId=key, value=each) for key, each in values.items()
        ]
        typed = {"profileTypeId": type, "profileTypeName": type}
    else:
        written = [tag("characteristic", escape(each), name=key, typeId=key) for key, each in values.items()]
        typed = {"typeId": type, "typeName": type}
    return tag("profile", tag("characteristics", *written), *more, id=id or name, name=name, **typed)


def attack(name, **changes):
    values = {"Cost": "3", "Frequency": "Basic", "Nature/Type": "Physical / Blunt", "Damage": "2", "Range": "Melee"}
    return profile(name, values | changes)


def rule(name, description="", id="", **attributes):
    return tag("rule", tag("description", escape(description)), id=id or name, name=name, **attributes)


def link(target, *children, kind="infoLink", name="New InfoLink", **attributes):
    return tag(kind, *children, id=f"to-{target}", name=name, targetId=target, **attributes)


def links(*targets):
    return tag("infoLinks", *map(link, targets))


def costs(level, within="costs"):
    return tag(within, tag(within.removesuffix("s"), name="Levels", typeId="points", value=float(level)))


def character(name, *children, profiles=(), level=9, version="2.03", values=None, kind="selectionEntry", **attributes):
    groups = {"Attributes": ATTRIBUTES, "Defenses": DEFENSES, "Endurance": ZONES}
    stats = (
        profile(title, {key: (values or {}).get(key, each) for key, each in group.items()}, version=version)
        for title, group in groups.items()
    )
    return tag(kind, tag("profiles", *stats, *profiles), *children, costs(level), id=name, name=name, **attributes)


def document(root, *children, **attributes):
    schema = f"http://www.battlescribe.net/schema/{root}Schema"
    return '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n' + tag(
        root, *children, xmlns=schema, **attributes
    )


def catalogue(*entries, more=(), id="quarry"):
    return document("catalogue", tag("selectionEntries", *entries), *more, id=id, name="Quarry", gameSystemId="system")


def system(*more, id="system", revision=1):
    rules = (rule(name, f"About {name}.", id) for id, name in SHARED_RULES.items())
    return document("gameSystem", tag("sharedRules", *rules), *more, id=id, name="The game", revision=revision)


def roster(*selections, more=()):
    force = tag("force", tag("selections", *selections), id="force", name="Characters")
    return document("roster", *more, tag("forces", force), id="list", name="Friday list")


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def save(path, text):
    """Zipped if its ending says so."""
    path.write_bytes(zipped({path.name[:-1]: text}) if path.suffix.endswith("z") else text.encode())
    return path
