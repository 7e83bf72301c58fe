import de from "../../src/locales/de.ts";
import es from "../../src/locales/es.ts";
import fr from "../../src/locales/fr.ts";
import ja from "../../src/locales/ja.ts";
import pt from "../../src/locales/pt.ts";
import zh from "../../src/locales/zh.ts";

export const LOCALES = { de, es, fr, ja, pt, zh };
