#!/usr/bin/env python3
"""A chat bot with a Spelling Bee in each room, which talks to `wordgames --rpc`.

Usage: converse.py [PATH-TO-WORDGAMES]

It reads lines such as `#lobby !new LYCENTX` or `#lobby cell`, and prints its answers.
"""

import itertools
import json
import subprocess
import sys
from typing import Any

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
    if words[0] == "!quit":
        games.call("close", session=room)
        return "Thanks for playing."
    script, args = (SCRIPTS[words[0]], words[1:]) if words[0] in SCRIPTS else (GUESS, words)
    result = games.call("run", session=room, script=script, args=args, timeout=5)
    return str(result["error"]["message"] if result["error"] else result["text"])


def main() -> None:
    games = WordGames(sys.argv[1] if len(sys.argv) > 1 else "wordgames")
    for line in sys.stdin:
        room, *words = line.split() or [""]
        for said in answer(games, room, words).splitlines() if words else []:
            print(room, said, flush=True)
    games.process.communicate()


if __name__ == "__main__":
    main()
