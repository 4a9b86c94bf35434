#!/usr/bin/env python3
"""Plays Spelling Bee by talking to wordgames through a pipe.

Usage: converse.py [PATH-TO-WORDGAMES]
"""

import json
import subprocess
import sys


class WordGames:
    def __init__(self, program):
        self.process = subprocess.Popen(
            [program, "--json", "--keep-going"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def ask(self, command):
        """Sends one command and waits for its one line of JSON."""
        print(command, file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise ValueError(reply["error"]["message"])
        return reply

    def close(self):
        self.process.communicate()


def main():
    games = WordGames(sys.argv[1] if len(sys.argv) > 1 else "wordgames")
    try:
        games.ask("puzzle LYCENT")
    except ValueError as refusal:
        print("Refused:", refusal)

    games.ask("puzzle LYCENTX")
    longest_first = sorted(games.ask("solve")["words"], key=len, reverse=True)
    for word in longest_first[:3]:
        print(f"{word}: {games.ask(f'guess {word}')['score']} points so far")
    games.close()


if __name__ == "__main__":
    main()
