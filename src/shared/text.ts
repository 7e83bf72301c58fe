/** A text with each name in braces replaced by its value. */
export function format(text: string, values: Readonly<Record<string, unknown>>): string {
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** A few letters and digits that nothing else has drawn. */
export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

/** A deep copy of plain data. Unlike `structuredClone`, this is there under Jest's jsdom. */
export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

/** Whether two pieces of plain data are written alike. */
export function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
