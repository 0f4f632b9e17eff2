import { listSetting, setting } from "./settings.ts";

/** When each user left, so that a reload is not taken for leaving the table. */
const leftAt = new Map<string, number>();

export function noteConnection(user: User.Implementation, connected: boolean): void {
  if (connected) leftAt.delete(user.id ?? "");
  else leftAt.set(user.id ?? "", Date.now());
}

export function isAway(user: User.Implementation): boolean {
  return listSetting("away").includes(user.id ?? "");
}

function isPresent(user: User.Implementation): boolean {
  const awaited = Date.now() - (leftAt.get(user.id ?? "") ?? 0) < setting("patience") * 1000;
  return (user.active || awaited) && !isAway(user);
}

export function playersOf(actor: Actor.Implementation): User.Implementation[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** C10: the player who answers for a fighter now. The one whose character it is comes first. */
export function playerAt(actor: Actor.Implementation): User.Implementation | undefined {
  const present = playersOf(actor).filter(isPresent);
  return present.find((user) => user.character === actor) ?? present[0];
}

export function isAttended(actor: Actor.Implementation): boolean {
  return playerAt(actor) !== undefined;
}

export function mayTypeDice(user: User.Implementation): boolean {
  return user.isGM || setting("realDice");
}

export function typesDice(user: User.Implementation): boolean {
  return mayTypeDice(user) && user.getFlag("riposte", "realDice") === true;
}
