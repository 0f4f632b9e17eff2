import { double } from "./chunk.js";

addEventListener("message", ({ data }) => postMessage(double(data)));
