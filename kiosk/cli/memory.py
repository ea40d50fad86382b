"""`kiosk memory`: control over single memories, and over what scopes share."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from booth.folder import Booth
from kiosk.cli.common import confirm, json_option, print_json, print_text, with_booth
from kiosk.cli.sync import remind_to_sync
from kiosk.cli.visitors import BY, bring_up_to_date, print_table, when

if TYPE_CHECKING:
    from booth.memory.records import Memory

_memory_id = click.argument("memory_id", metavar="ID")
_yes = click.option("--yes", is_flag=True, help="Do not ask first.")


@click.group()
def memory() -> None:
    """List, correct, archive, restore, delete and share memories."""


@memory.command("list")
@click.argument("visitor_id", metavar="[VISITOR]", required=False)
@click.option("--archived", is_flag=True, help="List the archived ones instead.")
@json_option
@with_booth
def list_(booth: Booth, visitor_id: str | None, archived: bool, as_json: bool) -> None:
    """List one visitor's memories, or everyone's."""
    from booth.memory.control import list_memories

    bring_up_to_date(booth)
    state = "archived" if archived else "active"
    _print_all(list_memories(booth.store, visitor_id, by=BY, state=state), as_json, f"No {state} memories.")


@memory.command()
@click.argument("visitor_id", metavar="VISITOR")
@click.argument("text")
@click.option("--topic", default="UserKnowledge", show_default=True)
@json_option
@with_booth
def add(booth: Booth, visitor_id: str, text: str, topic: str, as_json: bool) -> None:
    """Add a memory to a scope, which is made if it is new."""
    from booth.memory import control

    _print_one("Added", control.add(booth.store, visitor_id, text, by=BY, topic=topic), as_json)


@memory.command()
@_memory_id
@click.argument("text")
@json_option
@with_booth
def correct(booth: Booth, memory_id: str, text: str, as_json: bool) -> None:
    """Replace a memory's text, and keep the old one as history."""
    from booth.memory import control

    _print_one("Corrected", control.correct(booth.store, memory_id, text, by=BY), as_json)


@memory.command()
@_memory_id
@json_option
@with_booth
def archive(booth: Booth, memory_id: str, as_json: bool) -> None:
    """Keep a memory, but out of every search."""
    from booth.memory import control

    _print_one("Archived", control.archive(booth.store, memory_id, by=BY), as_json)


@memory.command()
@_memory_id
@click.option("--version", type=int, help="Go back to this version, as `history` numbers them.")
@json_option
@with_booth
def restore(booth: Booth, memory_id: str, version: int | None, as_json: bool) -> None:
    """Bring back an archived memory, or an earlier version."""
    from booth.memory import control

    _print_one("Restored", control.restore(booth.store, memory_id, by=BY, version=version), as_json)


@memory.command()
@_memory_id
@json_option
@with_booth
def history(booth: Booth, memory_id: str, as_json: bool) -> None:
    """List a memory's versions, oldest first."""
    from booth.memory import control

    versions = list(enumerate(control.history(booth.store, memory_id, by=BY), start=1))
    if as_json:
        return print_json([{"version": number, **asdict(version)} for number, version in versions])
    rows = [(n, when(booth, old.updated_at), old.author, old.state, old.content) for n, old in versions]
    return print_table(("Version", "Time", "By", "State", "Content"), rows)


@memory.command()
@_memory_id
@_yes
@with_booth
def delete(booth: Booth, memory_id: str, yes: bool) -> None:
    """Erase a memory and its history, and blank its words in the turns that it came from."""
    from booth.memory.forgetting import delete_memory

    confirm(f"Erase memory {memory_id} for good?", yes=yes)
    delete_memory(booth.store, memory_id, by=BY)
    print_text(f"Erased memory {memory_id}.")
    remind_to_sync(booth)


@memory.command("delete-turn")
@click.argument("turn_id", metavar="ID")
@_yes
@with_booth
def delete_turn(booth: Booth, turn_id: str, yes: bool) -> None:
    """Erase a turn, the reply to it, and all that was learnt from it."""
    from booth.memory import forgetting

    confirm(f"Erase turn {turn_id} for good?", yes=yes)
    forgetting.delete_turn(booth.store, turn_id, by=BY)
    bring_up_to_date(booth)
    print_text(f"Erased turn {turn_id}.")
    remind_to_sync(booth)


@memory.command()
@_memory_id
@json_option
@with_booth
def propose(booth: Booth, memory_id: str, as_json: bool) -> None:
    """Offer a memory to every scope. Nobody sees it until it is approved."""
    from booth.memory import shared

    _print_one("Proposed as", shared.propose(booth.store, memory_id, by=BY), as_json)


@memory.command()
@json_option
@with_booth
def proposals(booth: Booth, as_json: bool) -> None:
    """List the proposals that wait, and those that are shared."""
    from booth.memory import shared

    _print_all(shared.list_proposals(booth.store, by=BY), as_json, "No proposals.")


@memory.command()
@_memory_id
@click.option("--text", help="Share it in these words instead.")
@json_option
@with_booth
def approve(booth: Booth, memory_id: str, text: str | None, as_json: bool) -> None:
    """Let every scope recall a proposal."""
    from booth.memory import shared

    _print_one("Shared", shared.approve(booth.store, memory_id, by=BY, content=text), as_json)


@memory.command()
@_memory_id
@with_booth
def withdraw(booth: Booth, memory_id: str) -> None:
    """Reject a proposal, or stop sharing it."""
    from booth.memory import shared

    shared.withdraw(booth.store, memory_id, by=BY)
    print_text(f"Withdrew {memory_id}.")
    remind_to_sync(booth)


@memory.command()
@json_option
@with_booth
def drift(booth: Booth, as_json: bool) -> None:
    """Say whether retrieval quality has fallen."""
    from booth.memory.drift import measure

    measured = measure(booth.store)
    return print_json(asdict(measured)) if as_json else print_text(measured.summary)


def _print_one(done: str, one: "Memory", as_json: bool) -> None:
    from booth.memory.reading import memory_json

    return print_json(memory_json(one)) if as_json else print_text(f"{done} {one.id}: {one.content}")


def _print_all(found: list["Memory"], as_json: bool, if_none: str) -> None:
    from booth.memory.reading import memory_json

    if as_json:
        print_json([memory_json(one) for one in found])
    elif found:
        rows = [(one.id, one.visitor, one.state, one.topic, one.content) for one in found]
        print_table(("Id", "Visitor", "State", "Topic", "Content"), rows)
    else:
        print_text(if_none)
