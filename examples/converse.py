#!/usr/bin/env python3
"""A chat bot with a Spelling Bee in each room, which talks to `wordgames --rpc`.

Usage: converse.py [PATH-TO-WORDGAMES]

It reads lines such as `#lobby !new LYCENTX` or `#lobby cell`, and prints its answers. Each room's
game is saved in the folder `rooms`, so it goes on after a restart.
"""

import hashlib
import itertools
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOMS = Path("rooms")

# What people type goes in as $args, so it can never be taken for statements.
SCRIPTS = {
    "!new": "if $args == [] { new bee } else { puzzle $args }",
    "!hint": "hint clue",
    "!score": "show",
}
GUESS = "guess $args"


class WordGames:
    def __init__(self, program: str) -> None:
        self.ids = itertools.count()
        self.open_rooms: set[str] = set()
        self.process = subprocess.Popen(
            [program, "--rpc"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def call(self, method: str, **params: object) -> Any:
        """Sends one request, and waits for its one reply."""
        assert self.process.stdin and self.process.stdout
        request = {"jsonrpc": "2.0", "id": next(self.ids), "method": method, "params": params}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"]["message"])
        return reply["result"]


def answer(games: WordGames, room: str, words: list[str]) -> str:
    # A room's name comes from a stranger, and so is no name for a file.
    save = ROOMS / f"{hashlib.sha256(room.encode()).hexdigest()}.json"

    def run(script: str, *args: str) -> Any:
        return games.call("run", session=room, script=script, args=args, timeout=5)

    if words[0] == "!quit":
        games.call("close", session=room)
        save.unlink(missing_ok=True)
        return "Thanks for playing."
    if room not in games.open_rooms and save.exists() and run("restore $args", str(save))["error"]:
        return "This room's game cannot be opened. `!quit` gives it up."
    games.open_rooms.add(room)
    result = run(SCRIPTS[words[0]], *words[1:]) if words[0] in SCRIPTS else run(GUESS, *words)
    error = result["error"] or run("save $args force=true", str(save))["error"]
    return str(error["message"] if error else result["text"])


def main() -> None:
    games = WordGames(sys.argv[1] if len(sys.argv) > 1 else "wordgames")
    ROOMS.mkdir(exist_ok=True)
    for line in sys.stdin.buffer:
        room, *words = line.decode(errors="replace").split() or [""]
        for said in answer(games, room, words).splitlines() if words else []:
            print(room, said, flush=True)
    games.process.communicate()


if __name__ == "__main__":
    main()
