// Offers the readable blocks the packages that they use, whole.
import * as valibot from "valibot";
import * as xstate from "xstate";

declare function define(name: string, body: () => unknown): void;

define("valibot", () => valibot);
define("xstate", () => xstate);
