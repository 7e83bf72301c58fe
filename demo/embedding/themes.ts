/** Each theme's custom properties, without their common prefix. */
export const THEMES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  harbour: {
    background: "#e4eef5",
    color: "#12304a",
    accent: "#0b5c9e",
    well: "#0c2238",
    radius: "24px",
    i: "#ffffff",
    o: "#ffd98a",
    t: "#7fd4ff",
    s: "#8ff0d4",
    z: "#ff9e8f",
    j: "#b4bdff",
    l: "#5fb0e8",
  },
  orchard: {
    background: "#26331f",
    color: "#f3f0d7",
    accent: "#ffd166",
    well: "#131a0f",
    font: "Georgia, serif",
    i: "#f4e9b8",
    o: "#ffb347",
    t: "#ff8a7a",
    s: "#b5e061",
    z: "#e0a0e8",
    j: "#7fd1a0",
    l: "#f7d94c",
  },
  terminal: {
    background: "#050805",
    color: "#8dfc9b",
    accent: "#ffffff",
    well: "#000000",
    radius: "0",
    font: "monospace",
    i: "#8dfc9b",
    o: "#8dfc9b",
    t: "#8dfc9b",
    s: "#8dfc9b",
    z: "#8dfc9b",
    j: "#8dfc9b",
    l: "#8dfc9b",
    x: "#5fae69",
  },
};

/** A theme as CSS declarations, one a line. */
export function declarationsOf(name: string): string {
  return Object.entries(THEMES[name]!)
    .map(([property, value]) => `  --falling-blocks-${property}: ${value};`)
    .join("\n");
}
