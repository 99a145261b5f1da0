from contextlib import suppress
from openai import OpenAIError

def keep_last(count):
    """The last messages and the user's latest one. A result keeps its call."""

    async def rule(chat, before, transfer):
        starts = [*message_starts(before), len(before)]
        start = starts[max(len(starts) - 1 - count, 0)]
        while start < len(before) and role_of(before[start]) == "tool":
            start = starts[starts.index(start) - 1]
        asked = user(chat.turn.asked)
        return ([] if asked in before[start:] else [asked]) + before[start:] + transfer

    return rule

async def text_only(chat, before, transfer):
    return words_in(before + transfer) + transfer_note(chat, transfer)

async def summarize(chat, before, transfer):
    """If no summary can be had, everything is passed on."""
    lines = []
    for item in before + transfer:
        lines += [f"{role_of(item)}: {text_of(item)}"] if text_of(item) else []
        lines += [f"assistant calls {c['name']}({c['arguments']})" for c in calls_of(item)]
    with suppress(OpenAIError):
        reply = await ask_model(SUMMARY_INSTRUCTIONS, [user("\n".join(lines))])
        if summary := (reply.content or "").strip():
            condensed = user(f"[Summary of the conversation so far]\n{summary}")
            return [condensed, user(chat.turn.asked), *transfer_note(chat, transfer)]
    warn(chat, "No summary could be made, so everything is passed on.")
    return before + transfer

async def keep_all(chat, before, transfer):
    return before + transfer

#design

def message_starts(items):
    """One reply may be several items."""
    roles = ["", *map(role_of, items)]
    return [i for i in range(len(items)) if not roles[i] == roles[i + 1] == "assistant"]

def words_in(items):
    words = ({"role": role_of(item), "content": text_of(item)} for item in items)
    return [each for each in words if each["role"] != "tool" and each["content"].strip()]

def transfer_note(chat, transfer):
    details = f" Input: {as_text(chat.turn.input)}" if chat.turn.input else ""
    note = f"[{chat.turn.speaker} transferred this conversation to you.{details}]"
    return [user(note)] if transfer else []

async def pass_on(chat, rule, items):
    chat.turn.narrowed = True  #? groups
    start = max(i for i in message_starts(items) if role_of(items[i]) == "assistant")
    return await rule(chat, items[:start], items[start:])
