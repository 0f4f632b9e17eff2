import type { Source } from "../shared/objects.ts";

// The globals, empty until start-up fills them. The host reads these; a system sees them through strict proxies.
export const boot: Source = JSON.parse(document.querySelector("#boot")?.textContent ?? "{}");
export const game: Source = { ready: false };
export const ui: Source = {};
export const CONFIG: Source = {};
export const canvas: Source = { ready: false, scene: null, grid: null };

/** The host's own state: the mirror of the stored world, the start-up stage, and the core classes by name. */
export const host: Source = { world: null, stage: "load", classes: {} };

export const is14 = boot.generation >= 14;
export const documentClass = (name: string) => CONFIG[name].documentClass;
