"""What a click on a character's card does."""

from carambola.engine.prospects import Prospect
from carambola.engine.steps import Play
from carambola.skirmish import edits
from carambola.skirmish.cards import Attack
from carambola.skirmish.characters import Character, are_friends
from carambola.skirmish.game import GAME
from carambola.skirmish.pieces import Condition, Figure, is_in_play
from carambola_desktop.skirmish.intent import Aiming, Attacking, ChoosingThrower, Grabbing, Intent, UsingPower


class Entries:
    def __init__(self, intent: Intent) -> None:
        self.intent, self.desk = intent, intent.desk

    def hurt(self, id: str, amount: int) -> None:
        def apply(play: Play) -> None:
            if edits.add_damage(play, id, amount):
                self.desk.told.emit(self.desk.words.say(play.entries[-1]), "warning")

        self.desk.enter(apply)

    def add_pow(self, id: str, amount: int) -> None:
        self.desk.enter(lambda play: Character(play.state, id).gain(amount))

    def set_condition(self, id: str, condition: Condition) -> None:
        self.desk.enter(lambda play: edits.set_figure(play.state, id, state=condition))

    def toggle_activated(self, id: str) -> None:
        activated = not self.desk.state.get(Figure, id).activated
        self.desk.enter(lambda play: edits.set_activated(play.state, id, activated))

    def attack(self, by: str, attack: Attack) -> None:
        """Chooses the attacker and the attack at once."""
        if self._choose(by, "attack", attack.name):
            self.intent.start_attack(by, attack)

    def move(self, by: str, cost: int) -> None:
        if prospect := self._choose(by, "paid-move", str(cost)):
            self.desk.begin(prospect.actions()[0])

    def is_asked_for(self, id: str) -> bool:
        """Whether the character could be what is being chosen: a target, a thrower or a projectile."""
        state = self.desk.state
        if not is_in_play(state, id):
            return False
        match self.intent.mode:
            case ChoosingThrower():
                return True
            case Grabbing(by):
                return id != by
            case Aiming(by, projectile):
                return id != projectile and not are_friends(state, by, id)
            case Attacking(by):
                return not are_friends(state, by, id)
            case UsingPower() as mode:
                return mode.allows(state, id)
        return False

    def _choose(self, by: str, name: str, subject: str) -> Prospect | None:
        """Selects the character. If it cannot do that now, the players are told why."""
        desk = self.desk
        self.intent.enter(None)
        desk.select(by)
        prospects = GAME.prospects(desk.state, by) if desk.idle else ()
        prospect = next((each for each in prospects if (each.name, each.subject) == (name, subject)), None)
        if prospect and prospect.why_not and not self.intent.lenient:
            desk.told.emit(desk.words.say_marked(prospect.why_not[0]), "warning")
            return None
        return prospect
