"""Not Swarm: a stand-in for the few parts of its interface that an export uses.

Swarm is on no package registry. This runs the export's own code, and proves nothing about Swarm.
"""

import json
from copy import deepcopy

from openai import OpenAI

from .types import Agent, Response

__all__ = ["Agent", "Swarm"]

# Swarm passes these to get_chat_completion by name, so an override has to accept them.
OPTIONS = {"context_variables": {}, "model_override": None, "stream": False, "debug": False}


class Swarm:
    def __init__(self):
        self.client = OpenAI()

    def handle_tool_calls(self, tool_calls, functions, context_variables, debug):
        results = []
        for call in tool_calls:
            name, content = call.function.name, "Error: no such tool."
            if function := next((each for each in functions if each.__name__ == name), None):
                args = json.loads(call.function.arguments)
                if "context_variables" in function.__code__.co_varnames:
                    args["context_variables"] = context_variables
                content = str(function(**args))
            # As in Swarm, messages carry fields that a strict provider refuses.
            results.append(dict(role="tool", tool_call_id=call.id, tool_name=name, content=content))
        return Response(messages=results)

    def run(self, agent, messages):
        history = deepcopy(messages)
        while True:
            completion = self.get_chat_completion(agent=agent, history=history, **OPTIONS)
            reply = completion.choices[0].message
            history.append({**reply.model_dump(mode="json"), "sender": agent.name})
            if not reply.tool_calls:
                return Response(messages=history[len(messages) :], agent=agent)
            results = self.handle_tool_calls(reply.tool_calls, agent.functions, {}, False)
            history += results.messages
            agent = results.agent or agent
