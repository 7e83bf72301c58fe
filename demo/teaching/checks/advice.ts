// What to try, for errors whose own words mean little to a beginner.
import type { Mistake } from "../code/mistake.ts";

/** Each kind of error, as browsers or the parser word it, and the advice that follows it. */
const ADVICE: readonly (readonly [error: RegExp, advice: string])[] = [
  [
    /read.?only|not extensible|cannot delete|non-configurable/i,
    "Change the context with assign. To change machine.config, first copy its states with structuredClone.",
  ],
  [
    /is not defined|can't find variable/i,
    'The name of a state, an action or a piece goes in quotes: "like this". Anything else must be declared or imported.',
  ],
  [/^Unexpected character '[“”‘’]'/, 'JavaScript needs straight quotes: "like this".'],
  [/^Shorthand property assignments/, "Inside an object, write a colon in place of =."],
  [
    /^game is missing/,
    "Guards and actions get the context inside an object, so mind the braces: ({ context }) => ….",
  ],
];

export function withAdvice({ message, place }: Mistake): Mistake {
  const [, advice] = ADVICE.find(([error]) => error.test(message)) ?? [];
  return { message: advice ? `${message.replace(/\.$/, "")}. ${advice}` : message, place };
}
