from dataclasses import dataclass, field


@dataclass
class Agent:
    name: str
    instructions: object = ""
    model: str = ""
    functions: list = field(default_factory=list)


@dataclass
class Response:
    messages: list
    agent: Agent | None = None
