import asyncio
import os
import re
import sys
from dataclasses import replace
from urllib.parse import quote, unquote
import httpx
from openai import OpenAIError
from agents.mcp import MCPServerStreamableHttp  #? async
from mcp import ClientSession  #? !async
from mcp.client.streamable_http import streamable_http_client  #? !async

#design

def ask_person(tool_name, args):
    print(f"Result of {tool_name}({as_text(args)}): ", end="", file=sys.stderr, flush=True)
    if not (line := sys.stdin.readline()):
        raise EOFError("Nobody answered.")
    return line.strip()

def authorization(secret):
    if secret and not os.getenv(secret):
        raise LookupError(f"The environment variable {secret} is not set.")
    return {"Authorization": f"Bearer {os.environ[secret]}"} if secret else {}

def redacted(text, secret):
    return text.replace(os.environ[secret], "[secret]") if secret else text

async def call_http(method, url, args, optional=(), secret=None):
    """Each argument fills one piece of the address. Redirects are not followed."""
    given = {name: value for name, value in args.items() if value is not None}
    path, _, query = fill(url, given, lambda text: quote(text, safe="")).partition("?")
    absent = [name for name in optional if name not in given]
    pairs = [pair for pair in query.split("&") if fill(pair, dict.fromkeys(absent, "")) == pair]
    address = f"{path}?{'&'.join(pairs)}".removesuffix("?")
    steps = re.split(r"[/\\]", unquote(path))
    expected = fill(url, given, lambda _: "x").partition("?")[0].split("/")
    if "{{" in address or {".", ".."} & {*steps} or path.split("/").count("") > expected.count(""):
        raise ValueError("An argument in the address is missing, empty, or leaves its path.")
    body = None if method in ("GET", "DELETE") else args
    async with httpx.AsyncClient(headers=authorization(secret), timeout=30) as client:
        response = await client.request(method, address, json=body)
    return redacted(response.raise_for_status().text, secret)

#if async
async def call_mcp(url, tool_name, args, secret=None):
    async with MCPServerStreamableHttp({"url": url, "headers": authorization(secret)}) as server:
        result = await server.call_tool(tool_name, args)
#else
def call_mcp(url, tool_name, args, secret=None):
    async def call():  #!
        async with (  #!
            httpx.AsyncClient(headers=authorization(secret), timeout=30) as client,  #!
            streamable_http_client(url, http_client=client) as (read, write, _),
            ClientSession(read, write) as session,
        ):
            await session.initialize()  #!
            return await session.call_tool(tool_name, args)  #!

    result = asyncio.run(call())
#end
    text = redacted("\n".join(p.text for p in result.content if p.type == "text"), secret)
    if result.model_dump(by_alias=True).get("isError"):
        raise RuntimeError(text)
    return text

async def delegate(chat, name, args, passes=None):
    """Runs an agent in a conversation of its own, and returns its last words."""
    if chat.depth >= MAX_NESTING:
        raise RecursionError(f"Agent tools cannot be nested more than {MAX_NESTING} deep.")
    task = as_text(args["input"] if list(args) == ["input"] and args["input"] else args)
    handed = await passes(chat, chat.history, []) if passes else []
    aside = replace(chat, holder=name, history=[*handed, user(task)], depth=chat.depth + 1)
    aside.turn = Turn(asked=task)
    aside.groups = ()  #? groups
    try:
        await take_turn(aside)
    except OpenAIError as error:
        warn(chat, f"The model call of {name} failed: {error}")
        raise
    last = aside.history[-1]
    last = last.items[-1] if isinstance(last, Said) else last  #? groups
    if role_of(last) != "assistant":
        raise RuntimeError(f"{name} gave no answer.")
    return text_of(last)
