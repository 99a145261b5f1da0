import asyncio
import json
from functools import wraps
from pathlib import Path
import main
import pytest
from langchain.tools import BaseTool  #? langgraph

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))

def stand_in(monkeypatch, chat, name, given):
    async def answer(*_, **__):
        if "result" not in given:
            main.warn(chat, f"The case gives no result for {name}, which a test does not run.")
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

async def run(case, monkeypatch):
    chat = main.Chat(holder=case["start"], history=list(case["history"]))
    chat.variables.update(case["variables"])  #? variables
    for name, given in case["standIns"].items():
        stand_in(monkeypatch, chat, name, given)
    monkeypatch.setattr(main, "approve", lambda subject, _: subject not in case["deny"])  #? approvals|toolApprovals
    #if guardrails
    try:
        await (main.respond(chat, case["text"]) if case["text"] else main.take_turn(chat))
    except main.Blocked:
        pass
    #else
    await (main.respond(chat, case["text"]) if case["text"] else main.take_turn(chat))
    #end
    return chat.log

#if async
@pytest.fixture(scope="module")
def loop():
    """The SDK keeps one client, which belongs to one event loop."""
    loop = asyncio.new_event_loop()
    yield loop
    loop.close()
#end

@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_case(case, monkeypatch, loop):  #? async
def test_case(case, monkeypatch):  #? !async
    log = loop.run_until_complete(run(case, monkeypatch))  #? async
    log = run(case, monkeypatch)  #? !async
    expect = case["expect"]
    path = [case["start"], *(name for kind, name in log if kind == "holder")]
    speaker, text = [(None, ""), *(reply for kind, reply in log if kind == "reply")][-1]

    def was_made(call):
        return ("call", call["name"]) in log and ("to" not in call or call["to"] in path[1:])

    if "firstCall" in expect:
        kind, name = next((event for event in log if event[0] in ("call", "reply")), ("", None))
        assert (name if kind == "call" else None) == (expect["firstCall"] or {}).get("name")
        assert expect["firstCall"] is None or was_made(expect["firstCall"])
        if list(expect) == ["firstCall"]:
            return
    assert [text for kind, text in log if kind == "warning"] == [], "a rescue is not a pass"
    assert speaker in expect.get("agent", [speaker])
    assert path == expect.get("path", path)
    assert [call for call in expect.get("calls", []) if not was_made(call)] == []
    assert [call for call in expect.get("neverCalls", []) if was_made(call)] == []
    assert expect.get("contains", "") in text
