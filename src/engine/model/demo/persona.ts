import { isAboutRouting } from './offers';
import { withoutWishes } from './style';
import { sentencesOf, shortened } from './words';

/** What an agent can say for itself, read from its instructions. */
export interface Persona {
  /** "You handle refunds", as "I handle refunds". */
  role: string | undefined;
  /** The facts and opinions in the instructions, as they stand. */
  points: string[];
  /** The word to say once satisfied. */
  keyword: string | undefined;
  /** Whether it is told to sum up what the others said. */
  sumsUp: boolean;
}

const LONGEST_POINT = 300;
const ROLE = /^(?:You\b|你)/;
const ORDER =
  /^(?:always|answer|argue|ask|avoid|be|call|check|do|don't|end|explain|find|follow|give|greet|help|if|keep|let|list|look|make|name|never|offer|only|open|otherwise|pick|point|quote|raise|read|reply|respond|revise|say|search|speak|start|stay|suggest|sum|summari[sz]e|tell|then|use|when|write)\b|^(?:不要|如果|只|回答|用.{1,8}(?:回答|回复|说))|(?:^|[，要])[请先]|[:：]$/i;
const SUM_UP = /^(?:Sum up|Summari[sz]e|You (?:sum up|summari[sz]e))|总结/;
const CONDITION = /\b(?:when|once|if|until)\b|如果|满意|同意|时/i;
const KEYWORD =
  /(?:\b(?:[Ss]ay|[Rr]eply|[Rr]espond|[Aa]nswer|[Ww]rite|[Ee]nd)\b|回复|回答|说).{0,40}?(?:["“'‘「`]([^"”'’」`]{1,40})["”'’」`]|\b([A-Z][A-Z_]{2,})\b)/;
const FIRST_PERSON: [RegExp, string][] = [
  [/\byou are\b|\byou're\b/gi, 'I am'],
  [/\byourself\b/gi, 'myself'],
  [/\byour\b/gi, 'my'],
  [/(?<=\b(?:to|for|with|from|by|at|of) )you\b/gi, 'me'],
  [/\byou\b/gi, 'I'],
  [/你/g, '我'],
];

export function personaOf(instructions: string): Persona {
  const sentences = sentencesOf(instructions).map((line) => line.replace(/^[-*•]\s+/, ''));
  const sayable = sentences.filter(
    (line) => !isAboutRouting(line) && !keywordIn(line) && withoutWishes(line) === line,
  );
  const role = sayable.find((line) => ROLE.test(line));
  return {
    role: role && shortened(inFirstPerson(role), LONGEST_POINT),
    points: sayable
      .filter((line) => !ROLE.test(line) && !ORDER.test(line) && /[.!。！]$/.test(line))
      .map((line) => shortened(inFirstPerson(line), LONGEST_POINT)),
    sumsUp: sentences.some((line) => SUM_UP.test(line)),
    keyword: sentences.map(keywordIn).find(Boolean),
  };
}

function keywordIn(sentence: string): string | undefined {
  const found = CONDITION.test(sentence) ? KEYWORD.exec(sentence) : null;
  return found?.[1] ?? found?.[2];
}

function inFirstPerson(sentence: string): string {
  const said = FIRST_PERSON.reduce((text, [from, to]) => text.replace(from, to), sentence);
  return said.charAt(0).toUpperCase() + said.slice(1);
}
