/** Each document's sheets, by their text. A sheet serves only the document that it was made for. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Styles a shadow root with a constructed sheet, which a strict content security policy allows. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheets = sheetsByDocument.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  if (!sheets.has(css)) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  root.adoptedStyleSheets = [sheets.get(css)!];
}
