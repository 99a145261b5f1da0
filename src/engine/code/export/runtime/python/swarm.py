import json
from swarm import Agent, Swarm
from swarm.types import Response
from swarm.util import function_to_json

def template(text):
    return lambda context_variables: fill(text, context_variables)

#design

def described(function):
    """Swarm reads only types from a signature, so a fuller schema is kept on the function."""
    spec = function_to_json(function)["function"]
    return {**spec, "parameters": getattr(function, "parameters", spec["parameters"])}

def targets_of(functions):
    return {f.__name__: f().name for f in functions if f.__annotations__.get("return") is Agent}

def plain(message):
    """Without Swarm's own fields, which strict providers refuse."""
    keys = ("role", "content", "tool_calls", "tool_call_id")
    return {key: message[key] for key in keys if message.get(key) is not None}

class Referee(Swarm):
    """Decides what an agent is offered, and what comes of its calls."""

    def __init__(self, chat):
        super().__init__()
        self.chat = chat

    def get_chat_completion(self, agent, history, **_):
        chat, prompt = self.chat, agent.instructions
        before_call(chat, map(plain, history))
        prompt = prompt(chat.variables) if callable(prompt) else prompt  #? templates
        system = [{"role": "system", "content": prompt}] if prompt.strip() else []
        #if tools|handoffs
        tools = offered(chat, map(described, agent.functions), targets_of(agent.functions))
        #end
        completion = self.client.chat.completions.create(
            model=agent.model,
            messages=system + chat.history,
            **({"tools": tools} if tools else {}),  #? tools|handoffs
            **settings_for(chat, tools),  #? settings tools|handoffs
            **settings_for(chat, []),  #? settings !tools !handoffs
        )
        reply = completion.choices[0].message
        #if tools|handoffs
        for call in reply.tool_calls or []:
            call.function.arguments = call.function.arguments or "{}"
        #end
        calls = [(call.function.name, call.function.arguments) for call in reply.tool_calls or []]
        after_reply(chat, reply.content or "", calls)
        #if fallback
        known = [function.__name__ for function in agent.functions]
        chat.turn.lost = is_lost(calls, known) and not chat.turn.withheld
        #end
        return completion
    #if tools|handoffs

    def handle_tool_calls(self, tool_calls, functions, context_variables, debug):
        chat, targets, results = self.chat, targets_of(functions), {}
        for call in sorted(tool_calls, key=lambda c: is_transfer(chat, c.function.name, targets)):
            try:
                results[call.id] = self.answer(call, functions, targets)
            except Exception as error:
                results[call.id] = f"Error: {error}"
                after_tool(chat, call.function.name, call.function.arguments, str(error), False)  #? tools
        messages = [
            {"role": "tool", "tool_call_id": call.id, "content": results[call.id]}
            for call in tool_calls
        ]
        return Response(messages=messages, agent=AGENTS.get(chat.holder))

    def answer(self, call, functions, targets):
        chat, name, args = self.chat, call.function.name, json.loads(call.function.arguments)
        #if handoffs
        if is_transfer(chat, name, targets):
            return transfer(chat, name, args, targets)
        #end
        #if tools
        check_call(chat, name, args)
        response = super().handle_tool_calls([call], functions, {"chat": chat}, False)
        result = response.messages[0]["content"]
        after_tool(chat, name, args, result, not result.startswith("Error"))
        return result
        #else
        return f"Error: There is no tool named {name}."
        #end
    #end

def run_agents(chat):
    history = chat.history
    response = Referee(chat).run(agent=AGENTS[chat.holder], messages=history)
    chat.history = history + [plain(message) for message in response.messages]
