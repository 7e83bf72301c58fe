import type { CoachStrings } from "../coach/strings.ts";
import type { DiagramStrings } from "../diagram/strings.ts";
import type { PanelStrings } from "../settings/strings.ts";

/** Every text of the game, the settings panel, the coach and diagrams, in one language. */
export type Locale = PanelStrings & CoachStrings & DiagramStrings;
