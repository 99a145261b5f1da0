from typing import Annotated, Literal
from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langchain.messages import SystemMessage, ToolMessage
from langchain.tools import tool
from langchain_core.messages import convert_to_messages, convert_to_openai_messages
from langchain_core.utils.function_calling import convert_to_openai_function
from langchain_openai import ChatOpenAI
from langgraph.runtime import get_runtime
from langgraph_swarm import create_handoff_tool, create_swarm
from langgraph_swarm.handoff import METADATA_KEY_HANDOFF_DESTINATION

def chat_model(name):
    return ChatOpenAI(model=name, use_responses_api=False)

default_model = chat_model(MODEL)

class Referee(AgentMiddleware):
    """Decides what an agent is offered, and what comes of its calls."""

    def wrap_model_call(self, request, handler):
        return call_model(request.runtime.context, request, handler)
    #if tools|handoffs

    def wrap_tool_call(self, request, handler):
        return call_tool(request.runtime.context, request, handler)
    #end

#design

def call_model(chat, request, handler):
    before_call(chat, plain(request.messages))
    #if tools|handoffs
    targets = chat.turn.targets = {
        each.name: each.metadata[METADATA_KEY_HANDOFF_DESTINATION]
        for each in request.tools
        if METADATA_KEY_HANDOFF_DESTINATION in (each.metadata or {})
    }
    tools = offered(chat, map(convert_to_openai_function, request.tools), targets)
    #end
    prompt = fill(request.system_prompt or "", chat.variables)  #? templates
    prompt = request.system_prompt or ""  #? !templates
    response = handler(
        request.override(
            system_message=SystemMessage(prompt) if prompt.strip() else None,
            messages=convert_to_messages(chat.history),
            tools=tools,  #? tools|handoffs
            model_settings={"extra_body": settings_for(chat, tools)},  #? settings tools|handoffs
            model_settings={"extra_body": settings_for(chat, [])},  #? settings !tools !handoffs
        )
    )
    reply = response.result[-1]
    calls = [(call["name"], as_text(call["args"])) for call in reply.tool_calls]
    after_reply(chat, reply.text, calls)
    #if fallback
    chat.turn.lost = is_lost(calls, [t.name for t in request.tools]) and not chat.turn.withheld
    #end
    reply.tool_calls.sort(key=lambda call: is_transfer(chat, call["name"], targets))  #? handoffs
    return response

def call_tool(chat, request, handler):
    call = request.tool_call
    #if handoffs
    if is_transfer(chat, call["name"], chat.turn.targets):
        result = transfer(chat, call["name"], call["args"], chat.turn.targets)
        #if swarmGraph
        # The swarm's own handoff would drop the results of other calls in the same reply.
        is_alone = len(request.state["messages"][-1].tool_calls) == 1
        if is_alone and request.tool and not result.startswith("Error"):
            return handler(request)
        #end
        chat.turn.reroute = True
        return ToolMessage(result, tool_call_id=call["id"])
    #end
    #if tools
    try:
        check_call(chat, call["name"], call["args"])
        result = handler(request)
    except Exception as error:
        result = ToolMessage(f"Error: {error}", tool_call_id=call["id"], status="error")
    after_tool(chat, call["name"], call["args"], result.text, result.status != "error")
    return result
    #else
    return handler(request)
    #end

def plain(messages):
    """Without agents' names, which providers refuse if they hold a space."""
    messages = convert_to_openai_messages(messages)
    return [{key: value for key, value in each.items() if key != "name"} for each in messages]

def run_agents(chat):
    config = {"max_concurrency": 1, "recursion_limit": 4 * MAX_TURNS + 4}
    #if swarmGraph
    state = {"messages": chat.history, "active_agent": chat.holder}
    chat.history = plain(swarm.invoke(state, config, context=chat)["messages"])
    #else
    # A swarm's nodes cannot have these agents' names, so each agent runs as its own graph.
    state = AGENTS[chat.holder].invoke({"messages": chat.history}, config, context=chat)
    chat.history = plain(state["messages"])
    #end
    #if toolless
    # An agent without tools has no node that would answer a stray call.
    if calls := chat.history[-1].get("tool_calls"):
        refusal = {"role": "tool", "content": "Error: There is no such tool."}
        chat.history += [{**refusal, "tool_call_id": call["id"]} for call in calls]
        raise Reroute
    #end
