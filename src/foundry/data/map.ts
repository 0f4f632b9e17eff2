import type { Gap } from "../../engine/state.ts";

type Token = TokenDocument.Implementation;

/** Lets a token that stands a little off its space still count as adjacent. */
const SLACK = 0.25;

/** While a token slides, only its source says where it is going. */
function placeOf({ _source: { x, y, width, height } }: Token): Record<"x" | "y" | "width" | "height", number> {
  return { x, y, width, height };
}

function gapBetween(a: Token, b: Token): Gap | null {
  const scene = a.parent;
  if (!scene || scene !== b.parent) return null;
  const [p, q] = [placeOf(a), placeOf(b)];
  const [from, to] = [a.getCenterPoint(p), b.getCenterPoint(q)];
  const across = Math.abs(from.x - to.x) / scene.grid.size - (p.width + q.width) / 2;
  const down = Math.abs(from.y - to.y) / scene.grid.size - (p.height + q.height) / 2;
  const { distance } = scene.grid.measurePath([from, to], {});
  return { distance, spaces: Math.max(0, Math.ceil(Math.max(across, down) + 1 - SLACK)) };
}

/** A linked actor may have several tokens, and the nearest pair counts. */
export function shortestGap(these: Token[], those: Token[]): Gap | null {
  const gaps = these.flatMap((a) => those.flatMap((b) => gapBetween(a, b) ?? []));
  return gaps.toSorted((a, b) => a.distance - b.distance)[0] ?? null;
}

export function tokensOf(actor: Actor.Implementation, sceneId: string | null): Token[] {
  if (actor.token) return [actor.token];
  const scene = game.scenes.get(sceneId ?? "");
  return scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
}
