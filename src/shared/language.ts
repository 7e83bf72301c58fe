/** The `lang` in force at an element, which may be set outside the shadow root that it is in. */
export function languageOf(element: Element): string {
  const root = element.getRootNode();
  const near = element.closest("[lang]")?.getAttribute("lang");
  return near ?? (root instanceof ShadowRoot ? languageOf(root.host) : "");
}
