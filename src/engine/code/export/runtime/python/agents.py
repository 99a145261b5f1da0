import json
import os
from copy import copy
from dataclasses import replace
from typing import Annotated, Literal
from agents import Agent, AgentOutputSchemaBase, FunctionTool, GuardrailFunctionOutput, Handoff
from agents import InputGuardrailTripwireTriggered, ItemHelpers, ModelSettings, OpenAIProvider
from agents import RunConfig, RunContextWrapper, RunHooks, Runner, function_tool, handoff
from agents import input_guardrail, set_tracing_disabled
from openai.types.shared import Reasoning

def template(text):
    return lambda ctx, agent: fill(text, ctx.context.variables)

def requires(*names):
    return lambda ctx, agent: all_true(ctx.context, names)

def sets(values):
    return lambda ctx: assign(ctx.context, values)

def passes(rule):
    async def input_filter(data):
        items = ItemHelpers.input_to_new_input_list(data.input_history)
        items = [*items, *(i.to_input_item() for i in data.pre_handoff_items + data.new_items)]
        kept = await pass_on(data.run_context.context, rule, items)
        return data.clone(input_history=tuple(kept), pre_handoff_items=(), new_items=())

    return input_filter

def with_json(function):
    """For a tool with a schema of its own. A failure is a result that the model can act on."""

    async def invoke(ctx, arguments):
        try:
            return await function(ctx, json.loads(arguments or "{}"))
        except Exception as error:
            return f"An error occurred while running the tool: {error}"

    return invoke

class JsonOutput(AgentOutputSchemaBase):
    def __init__(self, schema):
        self.schema = schema

    def name(self):
        return "reply"

    def is_plain_text(self):
        return False

    def is_strict_json_schema(self):
        return False

    def json_schema(self):
        return self.schema

    def validate_json(self, json_str):
        return json_str

#design

def role_of(item):
    return item.get("role") or ("tool" if "output" in item else "assistant")

def text_of(item):
    content = "" if item.get("type") == "reasoning" else item.get("content", item.get("output", ""))
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)

def calls_of(item):
    return [item] if item.get("type") == "function_call" else []

def handoffs_of(agent):
    return [each if isinstance(each, Handoff) else handoff(each) for each in agent.handoffs]

def parsed(arguments):
    try:
        return json.loads(arguments or "{}")
    except ValueError:
        return arguments

async def is_open(edge, ctx, agent):
    return await edge.is_enabled(ctx, agent) if callable(edge.is_enabled) else edge.is_enabled

def refereed(chat, agent, edge):
    """The same handoff, which can now be refused."""

    async def invoke(ctx, arguments):
        #if edgeGates
        if not await is_open(edge, ctx, agent):
            raise locked(chat, "transfer")
        #end
        if refusal := cross(chat, edge.agent_name, json.loads(arguments or "{}")):
            raise PermissionError(refusal)
        return prepared(chat, await edge.on_invoke_handoff(ctx, arguments))

    watched = copy(edge)
    watched.on_invoke_handoff = invoke
    watched.failure_error_function = lambda ctx, error: f"Error: {error}"
    #if edgeInput
    if schema := rule_for(agent.name, edge.agent_name).input:
        watched.input_json_schema, watched.strict_json_schema = schema, False
    #end
    return watched

def as_one(chat, name, edges):
    """One tool that takes the target's name, in place of one tool for each."""
    by_target = {edge.agent_name: edge for edge in edges}

    async def is_enabled(ctx, agent):
        texts = {e.agent_name: e.tool_description for e in edges if await is_open(e, ctx, agent)}
        one.tool_description, one.input_json_schema = single_tool(texts)
        return bool(texts)

    async def invoke(ctx, arguments):
        if (target := json.loads(arguments)["target"]) not in by_target:
            chat.turn.lost = True  #? fallback
            raise LookupError(f"You cannot transfer to {target}.")
        one.input_filter = by_target[target].input_filter
        return await by_target[target].on_invoke_handoff(ctx, "{}")

    one = Handoff(name, "", {}, invoke, name, is_enabled=is_enabled)
    one.failure_error_function = edges[0].failure_error_function
    return one

def prepared(chat, agent):
    """The agent with what it may use at this point of the turn."""
    turn = chat.turn
    handoffs = [] if turn.withheld else agent.handoffs  #? !referee
    handoffs = [] if turn.withheld else [refereed(chat, agent, e) for e in handoffs_of(agent)]  #? referee
    #if single
    if handoffs and agent.name in SINGLE_HANDOFF:
        handoffs = [as_one(chat, SINGLE_HANDOFF[agent.name], handoffs)]
    #end
    tools = [] if turn.withheld == "tools" else agent.tools
    #if toolChoice
    agent = agent.clone(handoffs=handoffs, tools=tools)
    names = [each.name for each in agent.tools] + [each.tool_name for each in handoffs]
    choices = [*names, "auto", "required", "none"] if names else []
    if agent.name in turn.has_called or agent.model_settings.tool_choice not in choices:
        agent.model_settings = replace(agent.model_settings, tool_choice=None)
    return agent
    #else
    return agent.clone(handoffs=handoffs, tools=tools)
    #end

class Hooks(RunHooks):
    async def on_llm_start(self, context, agent, system_prompt, input_items):
        await before_call(context.context, input_items)

    async def on_llm_end(self, context, agent, response):
        text = "".join(ItemHelpers.extract_text(item) or "" for item in response.output)
        calls = [(i.name, i.arguments) for i in response.output if i.type == "function_call"]
        await after_reply(context.context, text, calls)
        #if fallback
        known = [t.name for t in agent.tools] + [h.tool_name for h in handoffs_of(agent)]
        context.context.turn.lost = is_lost(calls, known) and not context.context.turn.withheld
        #end
    #if tools

    async def on_tool_end(self, context, agent, tool, result):
        ok = not str(result).startswith("An error occurred")
        after_tool(context.context, tool.name, parsed(context.tool_arguments), result, ok)
    #end
    #if !referee handoffs

    async def on_handoff(self, context, from_agent, to_agent):
        move_to(context.context, to_agent.name)
    #end

@input_guardrail(run_in_parallel=False)
async def screen_input(ctx, agent, items):
    message = await objection(ctx.context, "input", ctx.context.turn.asked)
    return GuardrailFunctionOutput(message, tripwire_triggered=bool(message))

set_tracing_disabled(os.getenv("OPENAI_AGENTS_TRACING") != "1")
CONFIG = RunConfig(
    model_provider=OpenAIProvider(use_responses=False),
    tool_not_found_behavior="return_error_to_model",
)

async def run_agents(chat):
    agent = prepared(chat, AGENTS[chat.holder])  #? tools|handoffs|toolChoice|sdkGuardrails
    agent = AGENTS[chat.holder]  #? !tools !handoffs !toolChoice !sdkGuardrails
    #if sdkGuardrails
    agent.input_guardrails = [screen_input] if chat.turn.unscreened else []
    chat.turn.unscreened = False
    try:
        result = await Runner.run(
            agent, chat.history, context=chat, max_turns=MAX_TURNS, hooks=Hooks(), run_config=CONFIG
        )
    except InputGuardrailTripwireTriggered as tripped:
        chat.history.pop()
        raise Blocked(tripped.guardrail_result.output.output_info) from None
    #else
    result = await Runner.run(
        agent, chat.history, context=chat, max_turns=MAX_TURNS, hooks=Hooks(), run_config=CONFIG
    )
    #end
    #if toolApprovals
    while result.interruptions:
        state = result.to_state()
        for call in result.interruptions:
            if approve(call.name, f"Let {call.agent.name} call {call.name}({call.arguments})?"):
                state.approve(call)
            else:
                state.reject(call)
        result = await Runner.run(
            agent, state, context=chat, max_turns=MAX_TURNS, hooks=Hooks(), run_config=CONFIG
        )
    #end
    chat.history = result.to_input_list(mode="normalized")
