import asyncio
import json
import os
import re
import sys
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from openai import AsyncOpenAI, OpenAI, OpenAIError

#design

@dataclass
class Turn:
    """What is remembered while one user message is answered."""

    asked: str = ""
    speaker: str = ""
    calls: int = 0
    withheld: str = ""  # "handoffs", or "tools" for everything
    reroute: bool = False
    targets: dict = field(default_factory=dict)  # of the speaker's handoff tools  #? langgraph tools|handoffs
    unscreened: bool = False  #? sdkGuardrails
    lost: bool = False  # the last reply named a target that does not exist  #? fallback
    input: dict = field(default_factory=dict)  # of the last handoff  #? context
    passing: object = None  # a context rule that is still to be applied  #? lateContext
    narrowed: bool = False  # a context rule has replaced the history  #? groups context
    trail: list = field(default_factory=list)  # handoffs since the last progress  #? loops
    streaks: dict = field(default_factory=dict)  # of calls with the same result  #? tools
    done: list = field(default_factory=list)  #? tools loops
    has_called: set = field(default_factory=set)  #? toolChoice

@dataclass
class Chat:
    """One conversation. Agents are known by their names."""

    holder: str = ENTRY
    history: list = field(default_factory=list)
    variables: dict = field(default_factory=lambda: deepcopy(VARIABLES))  #? variables
    turn: Turn = field(default_factory=Turn)
    watch: object = lambda chat, kind, *values: None  # is told what happens, as in a test
    groups: tuple = ()  # the discussions that this is a turn in  #? groups
    depth: int = 0  # of agents used as tools  #? delegation

def as_text(value):
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

def value_at(values, name, missing=None):
    """Follows a dotted name such as order.items.0."""
    for key in [name] if name in values else name.split("."):
        if isinstance(values, list):
            values = {str(index): item for index, item in enumerate(values)}
        if not isinstance(values, dict) or key not in values:
            return missing
        values = values[key]
    return values

def fill(text, values, encode=str):
    """Fills {{name}}, {{a.b}} and {{name|default}}. Other braces stay as typed."""

    def filled(match):
        value = value_at(values, match[1], missing=...)
        if match[2] is not None and value in (None, ...):
            return encode(match[2].strip())
        return match[0] if value is ... else encode(as_text(value))

    return re.sub(r"\{\{\s*([\w$.-]+)\s*(?:\|([^{}]*))?\}\}", filled, text)

def all_true(chat, names):
    return all(value_at(chat.variables, name) not in (None, False, "") for name in names)

def recheck(chat, *names):
    """An earlier call in the same reply may have locked the tool again."""
    if not all_true(chat, names):
        raise locked(chat, "tool")

def locked(chat, what):
    warn(chat, f"{chat.turn.speaker} asked for a {what} that is not available.")
    return PermissionError(f"This {what} is not available now.")

def assign(chat, values):
    chat.variables.update(deepcopy(values))

class Reroute(Exception):
    """Ends the SDK's run, so that it goes on with another agent or with fewer tools."""

def user(text):
    return {"role": "user", "content": text}

def warn(chat, text):
    chat.watch(chat, "warning", text)
    print(f"[{text}]", file=sys.stderr)

def withhold(chat, what, why):
    warn(chat, why)
    chat.turn.withheld, chat.turn.reroute = what, True

def approve(subject, question):
    """Anything but yes is no, and so is the end of the input."""
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")

async def ask_model(instructions, messages, model=MODEL, **options):
    system = [{"role": "system", "content": instructions}] if instructions.strip() else []
    async with AsyncOpenAI() as client:
        completion = await client.chat.completions.create(
            model=model, messages=system + messages, **options
        )
    return completion.choices[0].message

async def before_call(chat, history):
    turn = chat.turn
    chat.history = list(history)
    #if lateContext
    if turn.passing:
        chat.history = await pass_on(chat, turn.passing, chat.history)
        turn.passing, turn.reroute = None, True
    #end
    #if fallback
    if turn.lost:
        turn.lost = False
        warn(chat, f"{turn.speaker} asked for an agent that it cannot reach.")
        fall_back(chat)
    #end
    if turn.calls + 1 >= MAX_TURNS and turn.withheld != "tools":
        withhold(chat, "tools", "The turn limit is reached.")
    if turn.reroute or turn.calls >= MAX_TURNS:
        raise Reroute
    turn.speaker, turn.calls = chat.holder, turn.calls + 1

async def after_reply(chat, text, calls):
    #if outputGuardrails
    # Every reply is checked, before its calls run, and not only the last of a turn.
    if text and (message := await objection(chat, "output", text)):
        raise Blocked(message)
    #end
    chat.watch(chat, "reply", text, calls)
    #if toolChoice
    if calls:
        chat.turn.has_called.add(chat.holder)
    #end
    if text.strip():  #? !delegation
    if text.strip() and not chat.depth:  #? delegation
        print(f"{chat.holder}: {text}", flush=True)

def after_tool(chat, name, args, result, ok):
    turn, call = chat.turn, (name, args)
    #if loops
    if ok and call not in turn.done:
        turn.done.append(call)
        turn.trail.clear()  # something new was done, which is progress
    #end
    key = json.dumps([call, result], sort_keys=True)
    last, count = turn.streaks.get(key, (0, 0))
    turn.streaks[key] = turn.calls, count + 1 if last + 1 >= turn.calls else 1
    if turn.streaks[key][1] == 3:
        withhold(chat, "tools", f"{name} gave the same result three times.")

async def take_turn(chat):
    while chat.turn.calls < MAX_TURNS:
        #if groups
        if chat.holder in GROUPS:
            #if successors
            await discuss(chat, chat.holder)
            if not hand_on(chat):
                return
            continue
            #else
            return await discuss(chat, chat.holder)
            #end
        #end
        chat.turn.reroute = False
        with suppress(Reroute):  #? !groups
        with suppress(Reroute), holders_view(chat):  #? groups
            return await run_agents(chat)

async def respond(chat, text):
    chat.turn = Turn(asked=text)  #? !sdkGuardrails
    chat.turn = Turn(asked=text, unscreened=True)  #? sdkGuardrails
    #if inputGuardrails !sdkGuardrails
    if message := await objection(chat, "input", text):
        raise Blocked(message)
    #end
    chat.history.append(user(text))
    await take_turn(chat)

#last

async def main():
    chat = Chat()
    if sys.stdin.isatty():
        print("Type a message. Ctrl+D ends the chat.")
    for line in sys.stdin:
        chat.holder = ENTRY  #? restarts
        try:
            if line.strip():
                await respond(chat, line.strip())
        #if guardrails
        except Blocked as blocked:
            print(f"[{blocked}]", flush=True)
        #end
        except OpenAIError as error:
            sys.exit(f"The model call failed: {error}")

if __name__ == "__main__":
    asyncio.run(main())  #? async
    main()  #? !async
