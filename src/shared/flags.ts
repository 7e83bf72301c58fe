/** Whether a flag's attribute is on. "false", "null" and the like are off: templates write them. */
export function isFlagOn(text: string | null): boolean {
  // Around the word may be spaces, or the quotation marks of a word processor.
  return text !== null && !/^\W*(false|off|no|0|null|undefined)\W*$/i.test(text);
}
