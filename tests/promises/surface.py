"""Everything that programs may rely on, a line each.

To add to it on purpose: python -m tests.promises.surface > tests/promises/surface.txt
"""

import inspect
import json
import tempfile
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pyspiel
import typer
from fastapi.routing import APIWebSocketRoute
from typer.testing import CliRunner

import quarkosmos as qk
from quarkosmos.cli.app import app as command_line
from quarkosmos.cli.printing import Flip, Format, Paper, Part
from quarkosmos.engine import Event, Goal, Lack, Laid
from quarkosmos.envs import BatchEnv, Step, pettingzoo
from quarkosmos.lab.simulation import Simulation
from quarkosmos.server.app import create_app
from quarkosmos.server.routes import rooms, tables

MODULES = ["quarkosmos", "quarkosmos.bots", "quarkosmos.envs", "quarkosmos.envs.pettingzoo"]
ONLY_RETURNED = {qk.Game, qk.State, qk.View, qk.Move, Event, Goal, Lack, Laid, Simulation}
INTERNAL = {"Lack.place"}
# The rest of these answers is for the page, which ships with the server.
PROMISED_KEYS = {
    "Snapshot": {"version", "view", "moves", "winners", "id", "status", "seats"},
    "Frame": {"view"},
    "Deck": set(),
}
CHOICES = {
    "print --paper": Paper,
    "print --backs": Flip,
    "print --part": Part,
    "export --format": Format,
}
SAVED = Path(__file__).parent / "samples/1/unfinished.json"
FEW_GAMES = "molecules --games 200 --seed 1 --workers 1"
# `print`, `export` and `train` take too long for this. Their own tests read their keys.
WITH_JSON = {
    "rules": "quarks",
    "check": "quarks",
    "replay": "game.json",
    "review": "game.json",
    "odds": "molecules",
    "simulate": FEW_GAMES,
    "balance": FEW_GAMES,
    "compare": f"{FEW_GAMES} --set hand_limit=6",
    "sweep": f"{FEW_GAMES} --vary hand_limit=6,7",
    "tune": f"{FEW_GAMES} --vary hand_limit=6,7 --aim '15 rounds' -o tuned",
}


def python_names():
    classes = set(ONLY_RETURNED)
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"{module.__name__}.{name}"
            if inspect.isfunction(thing):
                yield from arguments(f"{module.__name__}.{name}", thing)
            elif inspect.isclass(thing) and not issubclass(thing, Exception):
                classes.add(thing)
    for kind in classes:
        yield from members(kind)
    batch = BatchEnv(size=1)
    for thing in (batch, batch.encoding):
        yield from (f"{type(thing).__name__}.{name}" for name in vars(thing) if name[0] != "_")
    yield f"Step unpacks as {', '.join(Step._fields)}"
    yield from (f"raw_env.{name}" for name in ["encoding"] if hasattr(pettingzoo.raw_env(), name))
    import_module("quarkosmos.envs.openspiel")
    state = pyspiel.load_game("quarkosmos_quarks").new_initial_state()
    yield from (f"OpenSpiel state.{name}" for name in ["engine_state"] if name in dir(state))
    yield from (f"OpenSpiel {name}" for name in pyspiel.registered_names() if "quarkosmos" in name)


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("quarkosmos")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    if kind not in ONLY_RETURNED and "__init__" in vars(kind):
        yield from arguments(kind.__name__, kind.__init__)
    for name in names:
        label, member = f"{kind.__name__}.{name}", getattr(kind, name, None)
        if not name.startswith("_") and label not in INTERNAL:
            yield label
            if inspect.isfunction(member):
                yield from arguments(label, member)


def arguments(label, function):
    given = inspect.signature(function).parameters.values()
    for place, each in enumerate(each for each in given if each.name != "self"):
        where = "keyword" if each.kind == each.KEYWORD_ONLY else place
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"{label}({where}: {each.name}{default})"


def flags():
    group = typer.main.get_command(command_line)
    for name, command in [("", group), *group.commands.items()]:
        label = f"quarkosmos {name}".strip()
        yield label
        yield from (f"{label} {flag}" for each in command.params for flag in each.opts)
    for flag, choices in CHOICES.items():
        yield from (f"quarkosmos {flag} {choice}" for choice in choices)


def json_keys():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("game.json").write_bytes(SAVED.read_bytes())
        for name, words in WITH_JSON.items():
            ran = CliRunner().invoke(command_line, f"{name} {words} --json", catch_exceptions=False)
            assert ran.exit_code == 0, ran.output
            yield from (f"quarkosmos {name} --json gives {key}" for key in json.loads(ran.stdout))


def routes():
    described = create_app(SimpleNamespace(), SimpleNamespace()).openapi()

    def keys(part):
        schema = part.get("content", {}).get("application/json", {}).get("schema", {})
        name = schema.get("$ref", "").rpartition("/")[2]
        found = described["components"]["schemas"].get(name, {}).get("properties", {})
        return set(found) & PROMISED_KEYS.get(name, set(found))

    for path, methods in described["paths"].items():
        for method, route in methods.items():
            yield (label := f"{method.upper()} {path}")
            asked = (each["name"] for each in route.get("parameters", ()) if each["in"] == "query")
            yield from (f"{label} ?{name}" for name in asked)
            yield from (f"{label} takes {key}" for key in keys(route.get("requestBody", {})))
            yield from (f"{label} gives {key}" for key in keys(route["responses"].get("200", {})))
    for route in [*tables.router.routes, *rooms.router.routes]:
        if isinstance(route, APIWebSocketRoute):
            yield f"WebSocket {route.path}"


def dictionary_keys():
    state = qk.load("quarks").deal(2, seed=1)
    yield from (f"State.position()[{key}]" for key in state.position())
    yield from (f"View.to_dict()[{key}]" for key in state.view(0).to_dict())


def surface():
    return {*python_names(), *flags(), *json_keys(), *routes(), *dictionary_keys()}


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
