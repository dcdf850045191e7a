"""For an option that a command lacks, the name that this command has for the same idea."""

from typing import Any

from typer.core import TyperCommand

# The names in each row mean the same. A command is offered the first of them that it has.
_SAME_IDEA = (
    ("--count", "--pool", "--versions"),
    ("--title", "--name"),
)


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except Exception as error:  # Typer does not make its class for an unknown option public
            if name := self._own_name(getattr(error, "option_name", "")):
                vars(error)["possibilities"] = [name]
            raise

    def _own_name(self, option: str) -> str:
        own = {name for parameter in self.params for name in parameter.opts}
        return next((name for names in _SAME_IDEA if option in names for name in names if name in own), "")
