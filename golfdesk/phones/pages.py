"""Fills in the templates in resources/phones. Whatever is put into them is escaped."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from golfdesk.core.words import against_par, signed
from golfdesk.store.paths import bundled
from golfdesk.wording.language import current_language, listed, shared_language, speaking, tr, tr_as
from golfdesk.wording.names import initial_of, player_name


def render(template: str, /, **facts: object) -> str:
    return _templates().get_template(template).render(facts)


def _phones_button() -> str:
    """Return the label that is on the computer's button, whatever language the phone speaks."""
    with speaking(shared_language()):
        return tr("Use phones")


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(bundled("resources", "phones")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(
        tr=tr, tr_as=tr_as, listed=listed, player_name=player_name, against_par=against_par, signed=signed
    )
    templates.globals.update(initial_of=initial_of, language=lambda: current_language().code)
    templates.globals.update(phones_button=_phones_button)
    for name in templates.list_templates(["html"]):  # so that none is compiled while a ball is rolling
        templates.get_template(name)
    return templates
