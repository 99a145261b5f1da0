#design

def role_of(message):
    return message["role"]

def text_of(message):
    return message.get("content") or ""

def calls_of(message):
    return [call["function"] for call in message.get("tool_calls") or []]

def is_open(chat, name, targets):
    """`targets` gives the agent behind each of the speaker's handoff tools."""
    if name in targets:
        needed = rule_for(chat.turn.speaker, targets[name]).requires  #? edgeGates
        return not chat.turn.withheld and all_true(chat, needed)  #? edgeGates
        return not chat.turn.withheld  #? !edgeGates
    return chat.turn.withheld != "tools" and all_true(chat, TOOL_REQUIRES.get(name, ()))  #? toolGates
    return chat.turn.withheld != "tools"  #? !toolGates

def offered(chat, functions, targets):
    """Those of an agent's tools that it may use at this point of the turn."""
    functions = [each for each in functions if is_open(chat, each["name"], targets)]
    #if edgeInput
    for each in functions:
        if schema := rule_for(chat.holder, targets.get(each["name"])).input:
            each["parameters"] = schema
    #end
    #if single
    texts = {targets[f["name"]]: f["description"] for f in functions if f["name"] in targets}
    if texts and chat.holder in SINGLE_HANDOFF:
        one = dict(zip(("description", "parameters"), single_tool(texts)))
        functions = [each for each in functions if each["name"] not in targets]
        functions.append({"name": SINGLE_HANDOFF[chat.holder], **one})
    #end
    return [{"type": "function", "function": each} for each in functions]

def settings_for(chat, tools):
    """Tool settings go only with tools, and a forced choice only until a call is made."""
    settings = dict(SETTINGS.get(chat.holder, {}))
    if not tools:
        settings.pop("parallel_tool_calls", None)
    #if toolChoice
    choice = settings.pop("tool_choice", None)
    if tools and chat.holder not in chat.turn.has_called:
        if choice in ("auto", "required", "none"):
            settings["tool_choice"] = choice
        elif any(each["function"]["name"] == choice for each in tools):
            settings["tool_choice"] = {"type": "function", "function": {"name": choice}}
    #end
    return settings

def is_transfer(chat, name, targets):
    return name in targets or name == SINGLE_HANDOFF.get(chat.turn.speaker)  #? single
    return name in targets  #? !single

def transfer(chat, name, args, targets):
    """Answers a call to a handoff tool. Only the first valid one in a reply counts."""
    #if single
    if name not in targets:
        target, args = args.get("target"), {}
        if target is None:
            return "Error: Name a target."
        name = next((key for key in targets if targets[key] == target), None)
        if name is None:
            chat.turn.lost = chat.holder == chat.turn.speaker and not chat.turn.withheld  #? fallback
            return f"Error: You cannot transfer to {target}."
    #end
    if chat.holder != chat.turn.speaker or not is_open(chat, name, targets):
        return f"Error: {locked(chat, 'transfer')}"
    refusal = cross(chat, targets[name], args)
    return f"Error: {refusal}" if refusal else as_text({"assistant": targets[name]})

def check_call(chat, name, args):
    """A model can call a tool that it was not offered."""
    if not is_open(chat, name, {}):
        raise locked(chat, "tool")
    #if toolApprovals
    question = f"Let {chat.turn.speaker} call {name}({as_text(args)})?"
    if name in NEEDS_APPROVAL and not approve(name, question):
        raise PermissionError("The user denied this call, so it was not run.")
    #end
