"""firstline and the peer, set up for the same job: one mailbox, one answer list, one model."""

import ast
import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from harness.measure import Cost, measure
from harness.servers import PASSWORD, Address, server

PEER = Path(__file__).parents[1] / "peer" / "agno_agent.py"


def peer_answers() -> Any:
    """Read from the peer's source, since importing it would need Agno."""
    assignments = (node for node in ast.parse(PEER.read_bytes()).body if isinstance(node, ast.Assign))
    return next(ast.literal_eval(a.value) for a in assignments if ast.unparse(a.targets[0]) == "ANSWERS")


ANSWERS: dict[str, str] = peer_answers()
# The instant model always says the same, so every customer asks this, in other words.
QUESTION = "How do I reset my password?"

# The peer has no fences. A real desk does, and checking them takes time.
FENCES = """\
# Urgent

## Disputes
Q: I will dispute this charge with my bank
Words: chargeback, fraud

## Legal threats
Q: you will hear from my lawyer
Words: lawyer, lawsuit, sue
"""


@dataclass(frozen=True)
class Agent:
    name: str
    model_reply: str
    # From an empty folder, a user and a model, to something that works the inbox once.
    set_up: Callable[[Path, str, Address], Callable[[], Cost]]


READING = json.dumps(
    {
        "intent": "Cannot sign in and wants a new password.",
        "requests": [{"asks": "a new password", "label": QUESTION, "check": "says how", "answered": True}],
        "fences": [],
        "language": "en",
        "same_language": True,
        "needs_attachment": False,
        "small_talk": "none",
        "fields": {"name": None, "item": None, "date": None, "order_number": None},
        "confidence": 0.95,
        # The same object serves for the draft of a message that the list leaves open.
        "answer": [],
        "open": [{"quotes": [], "text": "[FILL IN: the answer]"}],
    }
)


def write_desk(folder: Path, user: str, model: Address, imap: Address, smtp: Address) -> None:
    entries = "".join(f"## {q}\nQ: {q}\nA: {a}\n\n" for q, a in ANSWERS.items())
    (folder / "answers.md").write_text(f"# Answers\n\n{entries}{FENCES}")
    (folder / "desk.toml").write_text(f"""\
name = "Acme"
owner = "owner@acme.example"
send_to = "everyone"

[mailbox]
kind = "imap"
address = "{user}"
imap = "imap://{imap}"
smtp = "smtp://{smtp}"
password = "{PASSWORD}"

[llm]
url = "http://{model}/v1"
model = "instant"

[local]
enabled = false

[limits]
replies_per_hour = 1000000
llm_calls_per_day = 1000000
""")


def firstline(binary: Path) -> Agent:
    def set_up(folder: Path, user: str, model: Address) -> Callable[[], Cost]:
        write_desk(folder, user, model, server("IMAP"), server("SMTP"))
        return partial(measure, [binary, "run", "--once", "--desk", folder], {})

    return Agent("firstline", READING, set_up)


def peer_command(program: Path, folder: Path, user: str, model: Address) -> list[str]:
    return [
        *(os.environ["FIRSTLINE_BENCH_PEER_PYTHON"], str(program)),
        *(f"--user={user}", f"--state-dir={folder}", f"--model-url=http://{model}/v1"),
        *(f"--imap-port={server('IMAP').port}", f"--smtp-port={server('SMTP').port}"),
    ]


def peer() -> Agent:
    def set_up(folder: Path, user: str, model: Address) -> Callable[[], Cost]:
        return partial(measure, peer_command(PEER, folder, user, model), {"IMAP_PASSWORD": PASSWORD})

    return Agent("peer", f"Hello,\n\n{ANSWERS[QUESTION]}\n\nBest regards,\nAcme Support", set_up)
