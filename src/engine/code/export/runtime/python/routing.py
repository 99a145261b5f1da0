from dataclasses import dataclass

@dataclass
class Rule:
    """What holds for one handoff."""

    sender: str
    target: str
    approve: bool | None = None  #? approvals
    max_repeats: int = 1  #? loops
    requires: list | tuple = ()  #? edgeGates
    input: dict | None = None  #? edgeInput
    sets: dict | None = None  #? lateSets
    passes: object = None  #? lateContext
    closed: bool = False  #? edgeScripts

#design

def rule_for(sender, target):
    found = (rule for rule in RULES if (rule.sender, rule.target) == (sender, target))
    return next(found, Rule(sender, target))

def move_to(chat, target):
    chat.turn.trail.append((chat.holder, target))  #? loops
    chat.turn.reroute = True  # each agent has its own view of a discussion  #? groups
    chat.turn.lost = False  #? fallback
    chat.holder = target
    chat.watch(chat, "handoff")

def is_approved(chat, target, args=None):
    """A person decides when the receiver has a sensitive tool that the sender lacks."""
    gains = sorted({*SENSITIVE.get(target, ())} - {*SENSITIVE.get(chat.holder, ())})
    asks = rule_for(chat.holder, target).approve
    if not (gains if asks is None else asks):
        return True
    details = f", who can use {', '.join(gains)}" if gains else ""
    given = f" {as_text(args)}" if args else ""
    question = f"Let {chat.holder} transfer to {target}{details}?{given}"
    return approve((chat.holder, target), question)

def fall_back(chat):
    """The fallback needs no handoff, but one that leads there keeps its guards."""
    if chat.holder == FALLBACK:
        return False
    #if edgeGates
    if not all_true(chat, rule_for(chat.holder, FALLBACK).requires):
        return False
    #end
    #if approvals
    if not is_approved(chat, FALLBACK):
        return False
    #end
    move_to(chat, FALLBACK)
    chat.turn.reroute = True
    return True

def breaks_loop(chat, target):
    """One handoff taken too often with no progress in between is a loop."""
    if (chat.holder, target) not in chat.turn.trail:  #? !repeats
    if chat.turn.trail.count((chat.holder, target)) < rule_for(chat.holder, target).max_repeats:  #? repeats
        return False
    withhold(chat, "handoffs", f"Loop: {chat.holder} keeps transferring to {target}.")
    return True

def cross(chat, target, args):
    """Takes a handoff, or returns the reason not to."""
    #if loops
    if breaks_loop(chat, target):
        refusal = "Transfer refused: the conversation is going round in a loop."
        return f"{refusal} {FALLBACK} takes over and answers." if fall_back(chat) else refusal  #? fallback
        return refusal  #? !fallback
    #end
    #if approvals
    if not is_approved(chat, target, args):
        return "The user denied this transfer. You keep the conversation."
    #end
    #if edgeScripts
    if rule_for(chat.holder, target).closed:
        return "The transfer failed. Its script has not been ported to Python."
    #end
    assign(chat, rule_for(chat.holder, target).sets or {})  #? lateSets
    chat.turn.passing = rule_for(chat.holder, target).passes  #? lateContext
    chat.turn.input = args  #? context
    move_to(chat, target)
    return None

def is_lost(calls, known):
    return any(name.startswith("transfer_to_") and name not in known for name, _ in calls)

def single_tool(descriptions):
    """The description and the parameters of one tool for all of an agent's handoffs."""
    lines = ["Handoff to another agent to handle the request."]
    for target, text in descriptions.items():
        opening = f"Handoff to the {target} agent to handle the request."
        lines.append(f"- {target}: {text.removeprefix(opening).removeprefix(' ')}")
    return "\n".join(lines), choice_of("target", list(descriptions))

def choice_of(argument, options):
    return {
        "type": "object",
        "properties": {argument: {"type": "string", "enum": options}},
        "required": [argument],
        "additionalProperties": False,
    }
