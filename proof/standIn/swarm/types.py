from collections.abc import Callable

from pydantic import BaseModel

# Swarm's are pydantic models too, which check what they are given and drop what they do not know.


class Agent(BaseModel):
    name: str
    instructions: str | Callable = ""
    model: str = ""
    functions: list[Callable] = []


class Response(BaseModel):
    messages: list[dict]
    agent: Agent | None = None
