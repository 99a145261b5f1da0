import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from openai import OpenAIError

@dataclass
class Guardrail:
    on: str
    message: str
    words: list | None = None
    prompt: str | None = None
    only: list | None = None

#design

class Blocked(Exception):
    """A guardrail stopped a text, which no agent will see."""

def fold(text):
    """Wide letters, invisible characters and extra spaces do not hide a word."""
    text = unicodedata.normalize("NFKC", text)
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split()).lower()

async def blocks(chat, guardrail, text):
    """A guardrail that cannot run blocks."""
    #if keywords
    if guardrail.words is not None:
        return any(word and word in fold(text) for word in map(fold, guardrail.words))
    #end
    #if modelGuardrails
    if guardrail.prompt is not None:
        with suppress(OpenAIError):
            reply = await ask_model(f"{GUARDRAIL_OPENING}\n\n{guardrail.prompt}", [user(text)])
            if said := re.findall(r"\b(?:ALLOW|BLOCK)\b", (reply.content or "").upper(), re.ASCII):
                return "BLOCK" in said
    #end
    warn(chat, "A guardrail could not run.")  #? fallibleGuardrails
    return True

async def objection(chat, on, text):
    """The message of the first guardrail that blocks the text."""
    concerned = {chat.holder, *chat.groups}  #? groups
    concerned = {chat.holder}  #? !groups
    for guardrail in GUARDRAILS:
        applies = guardrail.only is None or concerned & {*guardrail.only}
        if guardrail.on == on and applies and await blocks(chat, guardrail, text):
            return guardrail.message
    return None
