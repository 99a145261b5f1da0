/** Whether pasted text is worth giving to the code importer. */
export function looksLikeAgentCode(text: string): boolean {
  return /[=(] *(new )?((Realtime)?Agent(\.create)?|create_(react_)?agent)[([<]|^from (agents|swarm|langgraph_swarm) import|from ['"]@openai\/agents/m.test(
    text,
  );
}
