import json
import re
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from agents.models.chatcmpl_converter import Converter

@dataclass
class Group:
    members: list
    max_rounds: int
    order: list | None = None  #? orders
    opener: str | None = None  #? openers
    chooser: dict | None = None  # what the model that picks each speaker is told  #? chooser
    stop_words: list | tuple = ()  #? stopWords
    then: str | None = None  #? successors

#design

@dataclass
class Said:
    """One member's turn in a discussion."""

    speaker: str
    items: list

def seen_by(name, history):
    """An agent sees its own turns whole, and only the words of the others'."""
    view = []
    for entry in history:
        if not isinstance(entry, Said):
            view.append(entry)
        elif entry.speaker == name:
            view += entry.items
        else:
            view += [user(f"{entry.speaker}: {text}") for text in replies_in(entry.items)]
    return [*view, user(GO_ON_NOTE)] if role_of(view[-1]) == "assistant" else view

@contextmanager
def holders_view(chat):
    """The SDK gets the holder's view of the history, and the chat keeps who said what."""
    whole = chat.history
    view = chat.history = seen_by(chat.holder, whole)
    chat.turn.narrowed = False  #? context
    try:
        yield
    finally:
        chat.history = whole + chat.history[len(view) :]  #? !context
        if not chat.turn.narrowed:  #? context
            chat.history = whole + chat.history[len(view) :]  #? context

def replies_in(items):
    texts = (text_of(item) for item in items if role_of(item) == "assistant")
    return [text for text in texts if text.strip()]

def says(text, word):
    """As a whole word, in scripts that put spaces between their words."""
    letter = r"[^\W_\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u9fff\uf900-\ufaff]"
    before = f"(?<!{letter})(?<!{letter}_)" if re.match(letter, word[0]) else ""
    after = f"(?!_?{letter})" if re.match(letter, word[-1]) else ""
    return bool(re.search(before + re.escape(word) + after, text))

async def choose(chat, group):
    """Returns a member, "finish", or None after two unusable answers."""
    instructions = fill(group.chooser["instructions"], chat.variables)
    view = seen_by(group.chooser["name"], chat.history)
    view = Converter.items_to_messages(view)  #? async
    options = list(dict.fromkeys([*group.members, "finish"]))
    function = {
        "name": "select_speaker",
        "description": "Choose who speaks next, or finish the discussion.",
        "parameters": choice_of("speaker", options),
    }
    for again in ("", "\n" + SECOND_TRY_NOTE):
        reply = await ask_model(
            instructions,
            [*view, user(group.chooser["question"] + again)],
            model=group.chooser.get("model", MODEL),
            tools=[{"type": "function", "function": function}],
        )
        said = reply.content or ""
        with suppress(LookupError, TypeError, ValueError):
            said = str(json.loads(reply.tool_calls[0].function.arguments)["speaker"])
        named = [name for name in options if says(said.lower(), name.lower())]
        if said in options or len(named) == 1:
            return said if said in options else named[0]
    warn(chat, f"{group.chooser['name']} chose no speaker.")
    return None

async def give_floor(chat, speaker, within):
    if speaker in GROUPS:
        return await discuss(chat, speaker, within)
    view = seen_by(speaker, chat.history)
    aside = replace(chat, holder=speaker, history=view, groups=within)
    aside.turn = Turn(asked=chat.turn.asked, withheld="handoffs")
    await take_turn(aside)
    chat.history.append(Said(speaker, aside.history[len(view) :]))

async def discuss(chat, name, within=()):
    group, within = GROUPS[name], (*within, name)
    #if openers
    if group.opener:
        await give_floor(chat, group.opener, within)
    #end
    start = len(chat.history)  #? stopWords
    last = -1  #? chooser
    for index in range(group.max_rounds if group.members else 0):
        speaker = group.members[index % len(group.members)]
        #if orders
        if group.order is not None:
            if index >= len(group.order):
                return
            speaker = group.order[index]
        #end
        #if chooser
        if group.chooser:
            speaker = await choose(chat, group) or group.members[(last + 1) % len(group.members)]
            if speaker not in group.members:
                return
            last = group.members.index(speaker)
        #end
        await give_floor(chat, speaker, within)
        #if stopWords
        replies = [text for said in chat.history[start:] for text in replies_in(said.items)]
        if any(says(text, word) for text in replies for word in group.stop_words):
            return
        #end

def hand_on(chat):
    """Whether someone takes over after the discussion."""
    target = GROUPS[chat.holder].then
    if target is None:
        return False
    #if loops
    if breaks_loop(chat, target):
        return fall_back(chat)  #? fallback
        return False  #? !fallback
    #end
    #if approvals
    if not is_approved(chat, target):
        return False
    #end
    move_to(chat, target)
    return True
