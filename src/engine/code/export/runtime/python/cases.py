import asyncio
import json
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from pathlib import Path
import main
import pytest
from agents import Runner
from langchain.tools import BaseTool  #? langgraph

FILE = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
OFFERS = {agent["name"]: agent for agent in FILE["agents"]}

class Enough(Exception):
    """Ends a case that asks only for the first call."""

def handoffs_of(sender):
    own = OFFERS[sender]["handoffs"] if sender in OFFERS else []
    return own + [edge for edge in FILE["everyone"] if edge["to"] != sender]

def is_open(chat, way):
    return main.all_true(chat, way.get("requires", ()))

def target_in(arguments):
    with suppress(AttributeError, ValueError):
        target = json.loads(arguments).get("target")
        return target if isinstance(target, str) else None

def way_called(speaker, name, arguments):
    """The speaker's tool or handoff that a call asks for, if it has one."""
    agent = OFFERS[speaker]
    if name == agent.get("single"):
        target = target_in(arguments)
        return next((edge for edge in handoffs_of(speaker) if edge["to"] == target), None)
    ways = agent["tools"] + ([] if "single" in agent else handoffs_of(speaker))
    return next((way for way in ways if way["name"] == name), None)

class Seen:
    """What a case's turn did. A rescue is what kept it going where an SDK alone would not."""

    def __init__(self, case):
        self.case, self.path = case, [case["start"]]
        self.replies, self.calls, self.rescues = [], [], []
        self.denials = []  #? approvals|toolApprovals
        self.blocked = False

    def watch(self, chat, kind, *values):
        inside = getattr(chat, "depth", 0) > 0  # an agent that is used as a tool
        if kind == "handoff" and not inside:
            self.path.append(chat.holder)
        # The limit is a rescue only where it takes something away, which the reply shows.
        if kind == "warning" and values[0] != "The turn limit is reached.":
            self.rescues.append(values[0])
        if kind == "reply":
            self.note_reply(chat, inside, *values)

    def note_reply(self, chat, inside, text, calls):
        speaker, groups = chat.holder, getattr(chat, "groups", ())
        edges = [] if groups else handoffs_of(speaker)
        edges = [edge for edge in edges if is_open(chat, edge)]  #? edgeGates
        if chat.turn.withheld == "tools" and (OFFERS[speaker]["tools"] or edges):
            self.rescues.append(f"{speaker} had to answer without tools.")
        if not text.strip() and not calls:
            self.rescues.append(f"The reply of {speaker} was empty.")
        ways = [self.check_call(chat, *call) for call in calls]
        if sum("to" in way for way in ways) > 1:
            self.rescues.append(f"{speaker} asked for several handoffs at once.")
        # Where one tool serves all handoffs, a case may name either it or the handoff.
        names = [{name, way.get("name", name)} for (name, _), way in zip(calls, ways)]
        self.calls.append(set().union(*names))
        if not inside:
            self.replies.append({"by": [speaker, *groups], "text": text, "calls": names})
            if self.case["firstReplyOnly"]:
                raise Enough

    def check_call(self, chat, name, arguments):
        way, stops = way_called(chat.holder, name, arguments), self.case["firstReplyOnly"]
        if name == OFFERS[chat.holder].get("single") and target_in(arguments) is None:
            offered = not stops and not chat.turn.withheld  # only its arguments are wrong
        else:
            offered = way and not ("to" in way and chat.turn.withheld)
        #if toolGates|edgeGates
        offered = offered and is_open(chat, way or {})  #? async
        # Where the turn goes on, the program checks a gate when the call is made.  #? !async
        offered = offered and (not stops or is_open(chat, way))  #? !async
        #end
        if not offered:
            self.rescues.append(f"{chat.holder} called {name}({arguments}), which was not offered.")
        return way or {}
    #if approvals|toolApprovals

    def approve(self, subject, question):
        names = [subject]
        if isinstance(subject, tuple):
            sender, target = subject
            names = [target, *(e["name"] for e in handoffs_of(sender) if e["to"] == target)]
        if not any(name in self.case["deny"] for name in names):
            return True
        reply = len(self.calls)
        self.denials.append((question, reply))
        if {(question, reply - 1), (question, reply - 2)} <= {*self.denials}:
            self.rescues.append(f"Denied three times: {question}")
        return False
    #end

def stand_in(monkeypatch, chat, name, given):
    async def answer(*_, **__):
        if "result" not in given:
            main.warn(chat, f"The case gives no result for {name}, which a test does not run.")
        #if async toolGates
        if not is_open(chat, given):
            main.warn(chat, f"An earlier call locked {name}.")
        #end
        chat.variables.update(given.get("sets", {}))  #? variables
        return given.get("result", "Error: this tool does not run in a test.")

    #if langgraph
    for tool in vars(main).values():
        if isinstance(tool, BaseTool) and tool.name == name:
            monkeypatch.setattr(tool, "func", answer)
    #end
    #if swarm
    for agent in main.AGENTS.values():
        functions = [wraps(f)(answer) if f.__name__ == name else f for f in agent.functions]
        monkeypatch.setattr(agent, "functions", functions)
    #end
    #if async
    for agent in main.AGENTS.values():
        for tool in agent.tools:
            if tool.name == name:
                monkeypatch.setattr(tool, "on_invoke_tool", answer)
    #end

def watch_agent_tools(monkeypatch, chat):
    """`as_tool` runs its agent without the program's hooks, so here it is given them."""
    sdk_run = Runner.run

    async def watched(starting_agent, input, **options):
        if options.get("hooks"):
            return await sdk_run(starting_agent, input, **options)
        aside = replace(chat, holder=starting_agent.name, turn=main.Turn())
        aside.depth = 1
        options.update(context=aside, hooks=main.Hooks())
        try:
            return await sdk_run(starting_agent, input, **options)
        except Exception as error:
            main.warn(chat, f"{aside.holder} gave no answer: {error!r}")
            raise

    monkeypatch.setattr(Runner, "run", watched)

async def run(case, monkeypatch):
    seen = Seen(case)
    chat = main.Chat(holder=case["start"], history=list(case["history"]), watch=seen.watch)
    chat.turn = main.Turn(**case.get("turn", {}))
    chat.variables.update(case["variables"])  #? variables
    for name, given in case["standIns"].items():
        stand_in(monkeypatch, chat, name, given)
    monkeypatch.setattr(main, "approve", seen.approve, raising=False)  #? approvals|toolApprovals
    watch_agent_tools(monkeypatch, chat)  #? asTools
    try:
        await (main.respond(chat, case["text"]) if "text" in case else main.take_turn(chat))
    except Enough:
        pass
    #if guardrails
    except main.Blocked:
        seen.blocked = True
    #end
    return seen

#if async
@pytest.fixture(scope="module")
def loop():
    """The SDK keeps one client, which belongs to one event loop."""
    loop = asyncio.new_event_loop()
    yield loop
    loop.close()
#end

@pytest.mark.parametrize("case", FILE["cases"], ids=lambda case: case["name"])
def test_case(case, monkeypatch, loop):  #? async
def test_case(case, monkeypatch):  #? !async
    assert case.get("faults", []) == [], "the case cannot run"
    seen = loop.run_until_complete(run(case, monkeypatch))  #? async
    seen = run(case, monkeypatch)  #? !async
    expect, called = case["expect"], set().union(*seen.calls)
    last = seen.replies[-1] if seen.replies and not seen.blocked else {"by": [], "text": ""}

    assert seen.rescues == [], "a rescue is not a pass"
    if seen.blocked:
        assert expect and (seen.replies or "firstCall" not in expect), "a guardrail blocked it"
    if "firstCall" in expect:
        calls = seen.replies[0]["calls"] if seen.replies else []
        assert expect["firstCall"] in (calls[0] if calls else [None])
    if "agent" in expect:
        assert expect["agent"] in last["by"]
    assert seen.path == expect.get("path", seen.path)
    assert [name for name in expect.get("calls", []) if name not in called] == []
    assert [name for name in expect.get("neverCalls", []) if name in called] == []
    assert expect.get("contains", "") in last["text"]
