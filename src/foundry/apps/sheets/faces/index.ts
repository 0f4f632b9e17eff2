import type { Face } from "./face.ts";
import { roundRobinFace } from "./round-robin.ts";
import { strikeRankFace } from "./strike-rank.ts";

const FACES: Face[] = [roundRobinFace, strikeRankFace];

export function faceOf(rules: { id: string }): Face {
  const face = FACES.find(({ id }) => id === rules.id);
  if (!face) throw new Error(`The rule set ${rules.id} has no sheets.`);
  return face;
}
