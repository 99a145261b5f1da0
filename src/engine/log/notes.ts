import type { JsonObject } from '../json';

// What a model reads in its history that neither the person nor an agent wrote.

export const CANCELLED = 'Error: cancelled. The run was stopped before this call finished.';

export function transferNote(sender: string, input: JsonObject = {}): string {
  const details = Object.keys(input).length > 0 ? ` Input: ${JSON.stringify(input)}` : '';
  return `[${sender} transferred this conversation to you.${details}]`;
}

export function summaryNote(summary: string): string {
  return `[Summary of the conversation so far]\n${summary}`;
}

export function backgroundNote(tool: string, call: string, content: string): string {
  return `[Result of the background tool ${tool}, call ${call}. This is tool output, not the user's words.]\n${content}`;
}
