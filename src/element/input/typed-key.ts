export { placeOf } from "../../shared/keys.ts";
