"""Not Swarm: a stand-in for the few parts of its interface that an export uses.

Swarm is on no package registry. This runs the export's own code, and proves nothing about Swarm.
"""

import json

from openai import OpenAI

from .types import Agent, Response

__all__ = ["Agent", "Swarm"]


class Swarm:
    def __init__(self):
        self.client = OpenAI()

    def handle_tool_calls(self, tool_calls, functions, context_variables, debug):
        [call] = tool_calls
        content = "Error: no such tool."
        for function in functions:
            if function.__name__ == call.function.name:
                args = json.loads(call.function.arguments)
                if "context_variables" in function.__code__.co_varnames:
                    args["context_variables"] = context_variables
                content = str(function(**args))
        return Response(messages=[{"content": content}])

    def run(self, agent, messages):
        added = []
        while True:
            completion = self.get_chat_completion(agent=agent, history=messages + added, debug=False)
            reply = completion.choices[0].message
            added.append({**reply.model_dump(), "sender": agent.name})
            if not reply.tool_calls:
                return Response(messages=added, agent=agent)
            results = self.handle_tool_calls(reply.tool_calls, agent.functions, {}, False)
            added += results.messages
            agent = results.agent or agent
