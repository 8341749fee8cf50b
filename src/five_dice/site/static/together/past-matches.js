/** The wins by name, and the past matches, a page at a time. */

import { showResult, winsTable } from "./match-end.js";
import { request } from "../python/requests.js";
import { button, causeOf, element, setText } from "../ui/dom.js";
import { openOverlay } from "../ui/overlay.js";

const PAGE = 20;

/** @param {HTMLElement} host */
export async function showPastMatches(host) {
  const list = element("ol", { class: "past" });
  const trouble = element("p", { class: "quiet", role: "status" });
  let before = "";
  const more = button("Older matches", async () => {
    const last = list.lastElementChild;
    await nextPage();
    last?.nextElementSibling?.querySelector("button")?.focus();
  });

  async function nextPage() {
    const asked = before;
    try {
      const page = await request("together.past_matches", { most: PAGE, before });
      if (asked !== before || more.hidden) return; // a second tap
      if (!before && page.results.length) {
        host.prepend(...winsTable(page.wins), element("h2", {}, "Past matches"), list, more);
      }
      list.append(...page.results.map(matchRow));
      [before, more.hidden] = [page.older, !page.older];
      setText(trouble, page.trouble);
    } catch (error) {
      setText(trouble, `Past matches could not load: ${causeOf(error)}.`);
    }
  }

  host.append(trouble);
  await nextPage();
}

/** @param {import("../views.js").ResultView} result */
function matchRow(result) {
  const day = new Date(result.played).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const facts = `${day} · ${result.rules}${result.real_dice ? " · real dice" : ""}`;
  const open = button(result.result, () => showResult(openOverlay(day).content, result));
  open.append(" ", element("small", {}, facts));
  return element("li", {}, open);
}
