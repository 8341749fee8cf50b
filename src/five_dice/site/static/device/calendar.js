/** What the core cannot know: the day on the player's calendar. */

const DAY_MILLISECONDS = 86_400_000;

export function now() {
  const time = new Date();
  const midnight = new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()));
  return {
    day: midnight.getTime() / DAY_MILLISECONDS,
    date: midnight.toISOString().slice(0, 10),
  };
}
