import { isWhole } from '../evaluate/texts';
import { is, optionsOf, plays, type Thing, type Value } from '../evaluate/values';
import { option } from '../sdks/dialect';
import type { Span } from '../syntax/ast';

/** One agent of the design. */
export interface Member {
  id: string;
  name: string;
  /** The name in the code, which differs when another agent has it too. */
  given: string;
  /** One, unless the same line built it more than once, or a helper copied it. What they hold adds up. */
  things: [Thing, ...Thing[]];
}

/** Gives each agent that the code builds an id and a name of its own. */
export class Roster {
  readonly members: Member[] = [];
  readonly #agents: Thing[];
  readonly #text: (value: Value, at: Span) => string;
  readonly #byFields = new Map<Thing['fields'], Member>();
  readonly #byOrigin = new Map<string, Member>();
  readonly #byName = new Map<string, Member[]>();
  readonly #ids = new Names('_');
  readonly #names = new Names(' ');
  #enrolled = 0;

  constructor(agents: Thing[], text: (value: Value, at: Span) => string) {
    this.#agents = agents;
    this.#text = text;
  }

  /** Takes in the agents that were built since the last time. Following a tool can build more. */
  update(): void {
    for (const thing of this.#agents.slice(this.#enrolled)) this.#enrol(thing);
    this.#enrolled = this.#agents.length;
  }

  /** The agents that a value may be. LangGraph refers to them by name, so the nearest namesake counts. */
  find(value: Value, near?: Span): Member[] {
    this.update();
    return optionsOf(value).flatMap((each) => {
      if (plays(each, 'agent')) return this.#byFields.get((each.original ?? each).fields) ?? [];
      const namesakes = near && typeof each === 'string' ? this.#byName.get(each) : undefined;
      return (
        namesakes?.find(({ things }) => things[0].at.file === near?.file) ?? namesakes?.[0] ?? []
      );
    });
  }

  #enrol(thing: Thing): void {
    const { at, label } = thing;
    const written = option(thing, 'name');
    const isNamed = written !== undefined && !is(written, 'unknown');
    const given = isNamed ? this.#text(written, at) : '';
    const instructions = option(thing, 'instructions');
    const origin = JSON.stringify([
      at.file.path,
      at.from,
      given,
      isWhole(instructions) && instructions,
    ]);
    let member = thing.original
      ? this.#byFields.get(thing.original.fields)
      : this.#byOrigin.get(origin);
    if (member) member.things.push(thing);
    else {
      const name = this.#names.claim(given.trim() ? given : (label ?? 'Agent'));
      const slug = name
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '_')
        .replace(/^_|_$/g, '');
      member = { id: this.#ids.claim(slug || 'agent'), name, given, things: [thing] };
      this.members.push(member);
      this.#byOrigin.set(origin, member);
      const namesakes = this.#byName.get(given) ?? [];
      this.#byName.set(given, namesakes);
      namesakes.push(member);
    }
    this.#byFields.set(thing.fields, member);
  }
}

/** Hands out names, numbering those that are asked for again. */
export class Names {
  readonly #copies = new Map<string, number>();
  readonly #separator: string;

  constructor(separator: string) {
    this.#separator = separator;
  }

  claim(wanted: string): string {
    let name = wanted;
    while (this.#copies.has(name)) {
      const copy = (this.#copies.get(wanted) ?? 1) + 1;
      this.#copies.set(wanted, copy);
      name = `${wanted}${this.#separator}${copy}`;
    }
    this.#copies.set(name, 1);
    return name;
  }
}
