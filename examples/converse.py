#!/usr/bin/env python3
"""Plays Spelling Bee by talking to wordgames through a pipe.

Usage: converse.py [PATH-TO-WORDGAMES]
"""

import json
import subprocess
import sys

END = "end of reply"


def quoted(text):
    """Any text as one argument, which is never taken for statements."""
    return '"' + "".join(c if c.isalnum() else f"\\u{{{ord(c):x}}}" for c in text) + '"'


class WordGames:
    def __init__(self, program):
        self.process = subprocess.Popen(
            [program, "--json", "--keep-going"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def ask(self, statements):
        """Gives the results of the statements, which may be none or many."""
        print(statements, f"print '{END}'", sep="\n", file=self.process.stdin, flush=True)
        lines = map(json.loads, self.process.stdout)
        replies = list(iter(lines.__next__, {"command": "print", "text": END}))
        for reply in replies:
            if "error" in reply:
                raise ValueError(reply["error"]["message"])
        return replies

    def close(self):
        self.process.communicate()


def main():
    games = WordGames(sys.argv[1] if len(sys.argv) > 1 else "wordgames")
    try:
        games.ask("puzzle " + quoted('"; exit 9 {'))
    except ValueError as refusal:
        print("Refused:", refusal)

    [solved] = games.ask("quiet puzzle LYCENTX; solve")
    for word in sorted(solved["words"], key=len, reverse=True)[:3]:
        [guessed] = games.ask(f"guess {quoted(word)}")
        print(f"{word}: {guessed['score']} points so far")
    games.close()


if __name__ == "__main__":
    main()
