/** Today's five with its run of days, and a match or a challenge that is under way. */

import { now } from "../../device/calendar.js";
import { deviceStore } from "../../device/storage.js";
import { request } from "../../python/requests.js";
import { find, setText } from "../../ui/dom.js";

export async function showElsewhere() {
  find("#challenge-waiting").hidden = !deviceStore.keys("challenge:").length;
  if (!deviceStore.read("practice") && !deviceStore.read("match")) return; // no worker for nothing
  const { today, match } = await request("front.glance", { day: now().day });
  setText(find("#todays-five"), today);
  setText(find("#match-under-way"), match);
  find("#match-under-way").hidden = !match;
}
