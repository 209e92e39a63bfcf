"""From a typed answer to its verdict, and to the wrong rule that explains it."""

from workshop.support.errors import shown
from workshop.support.locales import catalogue, language, t
from workshop.teaching.answers import NONE
from workshop.teaching.feedback import Feedback, Sentence
from workshop.teaching.mistakes import CATCH_ALLS, MISTAKES, Slip, Slips
from workshop.teaching.statement import Statement


class Marking(Statement):
    """A form of question gives `answer`, `read` and `slips`."""

    @property
    def answer(self) -> object:
        raise NotImplementedError

    def read(self, typed: object) -> object:
        """The answer in the form of `answer`, or None if it is not one."""
        raise NotImplementedError

    def slips(self) -> Slips:
        """What each wrong rule would answer."""
        raise NotImplementedError

    def is_right(self, answer: object) -> bool:
        return answer == self.answer

    def is_allowed(self, answer: object) -> bool:
        """The rules may allow an answer that is not the best."""
        return self.is_right(answer)

    def written(self, answer: object) -> str:
        if answer == NONE:
            return t("exercises.nobody" if self.names else "paper.answers.no_row")
        return ", ".join(map(str, answer)) if isinstance(answer, tuple) else str(answer)

    def solution(self) -> Sentence:
        return self.say("solution")

    def solution_for(self, answer: object) -> str:
        """Where several answers are right, why this one is."""
        return self.solution()

    def why_not(self, answer: object) -> str:
        """For an answer that no wrong rule gives."""
        return self.say("wrong")

    def slips_to(self, answer: object) -> list[Slip]:
        """The wrong rules that give this answer. A catch-all counts only if no specific rule does."""
        if self.is_right(answer):
            return []
        matches = [slip for slip in self.slips() if slip.answer == answer]
        specific = [slip for slip in matches if slip.mistake not in CATCH_ALLS]
        return sorted(specific or matches, key=lambda slip: MISTAKES.index(slip.mistake))

    def diagnose(self, answer: object) -> str | None:
        """The name of the one wrong rule that gives this answer."""
        mistakes = {slip.mistake for slip in self.slips_to(answer)}
        return mistakes.pop() if len(mistakes) == 1 else None

    def check(self, typed: object) -> Feedback:
        answer = None if typed is ... else self.read(typed)
        if answer is None:
            return self._no_answer(typed)
        if self.is_right(answer):
            return Feedback(True, None, t("questions.right", why=self.solution_for(answer)))
        if slips := self.slips_to(answer):
            return self._named_mistake(answer, slips[0])
        text = self.why_not(answer)
        return Feedback(self.is_allowed(answer), None, text, cards=self.hint_cards(), parts=self.parts())

    def _no_answer(self, typed: object) -> Feedback:
        is_blank = typed is ... or typed is None or (isinstance(typed, str) and not typed.strip())
        opening = t("questions.not_tried") if is_blank else t("questions.unreadable", value=shown(typed))
        return Feedback(False, None, f"{opening} {self.say('expected')}", tried=False)

    def _named_mistake(self, answer: object, slip: Slip) -> Feedback:
        sentences = catalogue(language(), "mistakes")[slip.mistake]
        sentence = self.form if self.form in sentences else "say"
        return Feedback(
            self.is_allowed(answer),
            self.diagnose(answer),
            t(f"mistakes.{slip.mistake}.{sentence}", **slip.values),
            cards=slip.cards,
            notes=slip.notes,
            parts=self.parts(dict.fromkeys(slip.cards, "focus"), slip.notes),
        )
