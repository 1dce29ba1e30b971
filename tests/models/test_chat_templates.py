import pytest

from townsfolk.mind.prompt import Message, Prompt
from townsfolk.models.local.chat import ChatFormat, ChatTemplate

TURNS = "{% for m in messages %}<{{ m.role }}>{{ m.content }}<end>{% endfor %}<assistant>"
PLAIN = "<system>Be kind.<end><user>Hi.<end><assistant>Yes?<end><user>Tea?<end><assistant>"


class Letters:
    def encode(self, text, special=False):
        return list(map(ord, text))


def opening(template):
    chat = ChatFormat(Letters(), ChatTemplate(template))
    turns = (Message("user", "Hi."), Message("assistant", "Yes?"))
    return "".join(map(chr, chat.opening(Prompt("Be kind.", "Tea?", (), turns=turns))))


@pytest.mark.parametrize(
    "preamble",
    [
        "Today Date: {{ strftime_now('%d %B %Y') }}\n\n",
        "{% if date_string is not defined %}{% set date_string = '26 Jul 2024' %}{% endif %}"
        "Cutting Knowledge Date: December 2023\nToday Date: {{ date_string }}\n",
        "{% if strftime_now is defined %}It is {{ strftime_now('%H:%M') }} now.{% else %}It is 2024.{% endif %}",
        "{% if '/system_override' not in messages[0].content %}A long preamble.{% endif %}",
        "{% if enable_thinking is not defined or enable_thinking %}Think first.{% endif %}",
        "{% generation %}{% endgeneration %}",
    ],
)
def test_a_template_adds_no_date_preamble_or_thinking(preamble):
    turns = TURNS.replace("m.content", "m.content.replace('/system_override', '')") if "/" in preamble else TURNS
    assert opening(preamble + turns) == PLAIN


def test_a_template_with_no_system_role_gets_the_instructions_from_the_user():
    refusal = "{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}"
    assert opening(refusal + TURNS).startswith("<user>Be kind.\n\nHi.<end><assistant>")
