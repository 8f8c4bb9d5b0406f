// What outlives a reload. Each site on a host keeps its own, under the name of its folder.
import { kept, showProblem } from "../common.js";
import { phrase } from "./phrases.js";

const FOLDER = new URL("..", import.meta.url).pathname;

export const stored = (name) => kept(FOLDER + name, "localStorage", () => showProblem(phrase("not_stored")));
