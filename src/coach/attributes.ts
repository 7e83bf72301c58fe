// The attributes that a coach sets on a game. They stay when it goes, so that play goes on.
const setByCoach = new WeakMap<Element, Record<string, string | null>>();

/** Whether the game has this attribute from its page, and not from a coach. */
export function isSetByPage(game: Element, name: string): boolean {
  const value = game.getAttribute(name);
  return !!value && value !== setByCoach.get(game)?.[name];
}

/** Sets an attribute to a setup's value, or removes it if there is none. */
export function setOnGame(game: Element, name: string, value?: unknown): void {
  const text = value === undefined ? null : [value].flat().join(" ");
  setByCoach.set(game, { ...setByCoach.get(game), [name]: text });
  if (text === null) game.removeAttribute(name);
  else game.setAttribute(name, text);
}
