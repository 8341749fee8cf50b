/** The line-up's choice among the built-in and the saved rule sets. */

import { BUILT_IN_IDS, fetchBuiltIn } from "../device/site-facts.js";
import { hasHouseRules, sameRules } from "../device/rule-choice.js";
import { tr, trc } from "../language/messages.js";
import { request } from "../python/requests.js";
import { element } from "../ui/dom.js";

/** @typedef {import("../device/site-facts.js").RuleChoice} RuleChoice */

/** @param {RuleChoice} inForce It is chosen at first. The others join it as they arrive. */
export function ruleSelect(inForce) {
  const select = element("select");
  let sets = [inForce];
  const chosen = () => sets[select.selectedIndex] ?? inForce;

  /** @param {RuleChoice[]} found */
  function offer(found) {
    const before = chosen();
    /** @param {RuleChoice} rules */
    const same = ({ spec }) => sameRules(spec, before.spec);
    sets = found.some(same) ? found : [before, ...found];
    select.replaceChildren(
      ...sets.map(({ spec }) => element("option", {}, trc("rules", spec.name))),
    );
    select.selectedIndex = sets.findIndex(same);
  }

  /** A set that cannot be loaded is left out here. The Rules page says why. */
  async function load() {
    const fetched = await Promise.all(BUILT_IN_IDS.map((id) => fetchBuiltIn(id).catch(() => null)));
    const builtIn = fetched.filter((rules) => rules !== null);
    offer(builtIn);
    const saved = hasHouseRules() ? await request("rules.saved", {}).catch(() => []) : [];
    if (saved.length) offer([...builtIn, ...saved.flatMap(({ rules }) => rules ?? [])]);
  }

  offer(sets);
  load();
  const node = element(
    "div",
    { class: "rule-choice" },
    element("label", {}, tr("Rules"), select),
    element("a", { href: "rules.html" }, tr("Make your own rules")),
  );
  return { node, chosen };
}
