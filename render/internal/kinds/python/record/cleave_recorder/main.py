"""Reads one request from standard input, and writes the files that the program reads and then the reply, a line of JSON each."""

from __future__ import annotations

import ast
import binascii
import json
import os
import sys

from .choices import Draw, seeds
from .confine import confine, watch_files
from .failures import JobError, Json, failure_at, message_of
from .outline import trailing_comments
from .program import Option, Program
from .runs import checked, counted, traced
from .search import Search
from .statements import statements


def main() -> None:
    home = sys.argv[1]
    sys.path[:] = [folder for folder in sys.path if folder not in ("", home)]
    request = json.loads(sys.stdin.buffer.readline())
    replies = confine(home, request["Seconds"])
    encode = json.JSONEncoder(separators=(",", ":")).encode

    def send(message: object) -> None:
        replies.write(encode(message).encode() + b"\n")
        replies.flush()

    watch_files(home, send)
    seeds.install()
    reply: Json = {}
    try:
        answer(request, reply)
    except JobError as error:
        reply["Failure"] = error.failure
    except BaseException as error:
        reply["Failure"] = failure_at("invalid", "<call>", 1, f"cleave could not record this run: {message_of(error)}")
    send(reply)
    os._exit(0)  # without waiting for the program's threads


def answer(request: Json, reply: Json) -> None:
    program = Program(binascii.a2b_base64(request["Source"] or ""), request)
    reply["Lines"] = program.text.removesuffix("\n").split("\n")
    reply["Comments"] = trailing_comments(program.text)
    reply["Functions"] = [function.json for function in program.outline.functions]
    reply["Statements"] = list(statements(ast.parse(program.text), reply["Lines"]))
    draws = [Draw(draw["N"], draw["Seed"], chance=draw["Chance"]) for draw in request["Draws"] or ()]
    if program.against is None:
        reply["Runs"] = []
        for draw, asked in zip(draws, request["Draws"] or ()):
            program.call = Option("call", asked["Written"]) if asked["Written"] else program.call
            reply["Runs"].append((traced if request["Events"] else counted)(program, draw))
        reply["Path"] = [folder for folder in sys.path if isinstance(folder, str)]
        return
    search = Search(program, program.against)
    run = checked(search, search.run(draws[0]))
    reply["Runs"] = [run]
    reply["Search"] = {"Tried": search.tried, "Largest": search.largest, "Found": bool(run["Failure"])}
