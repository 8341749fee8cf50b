/** The table during a game: add a player, let one leave, correct a name, or finish now. */

import { request } from "../python/requests.js";
import { button, causeOf, element, enable, findAll, setText } from "../ui/dom.js";
import { confirmChoice, openOverlay } from "../ui/overlay.js";

/** @typedef {import("../views.js").PlayerView} PlayerView */
/** @typedef {import("../views.js").LobbyView} LobbyView */

/** @param {string} cause */
export const asSentence = (cause) => cause && `${cause[0].toUpperCase()}${cause.slice(1)}.`;

/**
 * @param {LobbyView} lobby
 * @param {Pick<typeof import("./screen.js"), "current" | "send">} screen
 */
export function openPlayers(lobby, { current, send }) {
  const { content, close } = openOverlay("Players");
  const trouble = element("p", { class: "trouble", role: "alert" });
  const { game } = current;

  /**
   * @param {object} action
   * @returns {string} What is wrong with it. Another tab may have begun another game.
   */
  function change(action) {
    if (game !== current.game) return "the game has changed in another tab; open Players again";
    return send(action).error ?? "";
  }

  /** @param {object} action One that moves the turn shows the board again. */
  function changeAndClose(action) {
    close();
    change(action);
  }

  /**
   * @param {PlayerView} player
   * @param {number} seat
   * @param {PlayerView[]} players
   */
  function row({ name, computer, gone, plays }, seat, players) {
    /** @type {(label: string, spoken: string, act: () => void) => HTMLElement} */
    const tool = (label, spoken, act) => button(label, act, { "aria-label": spoken });
    const rename = tool("Rename", `Rename ${name}`, async () => {
      const title = `Rename ${name}`;
      if (!(await askName(title, name, lobby, (to) => change({ do: "rename", seat, name: to })))) {
        return;
      }
      draw();
      findAll("li", content)[seat].querySelector("button")?.focus();
      const renamed = current.reply.view.players[seat].name;
      await renameTonight(name, renamed).catch((error) => {
        setText(trouble, `The earlier games could not be changed: ${causeOf(error)}.`);
      });
    });
    const move = gone
      ? tool("Come back", `Come back: ${name}`, () => changeAndClose({ do: "come back", seat }))
      : tool("Leave", `Leave: ${name}`, () => changeAndClose({ do: "leave", seat }));
    enable(move, gone || (plays && players.filter((each) => !each.gone).length > 1));
    const label = element("bdi", { class: gone ? "quiet" : "" }, name);
    return element("li", {}, label, computer ? element("span") : rename, move);
  }

  function draw() {
    /** @type {{players: PlayerView[], over: boolean}} */
    const { players, over } = current.reply.view;
    const list = element("ol", { class: "at-table" }, ...players.map(row));
    const adders = [button("Add a player", addPerson)];
    if (lobby.computers.length) adders.push(button("Add a computer", addComputer));
    for (const adder of adders) enable(adder, players.length < lobby.most_seats);
    const stopped = over && players.some(({ gone, place }) => !gone && !place);
    const actions = over ? [] : [...adders, button("Finish now", finish, { class: "danger" })];
    if (stopped) actions.push(button("Carry on", () => changeAndClose({ do: "carry on" })));
    const about = "Whoever joins catches up at once. Only full sheets are ranked.";
    content.replaceChildren(
      element("div", { class: "actions" }, ...actions),
      element("p", { class: "quiet" }, about),
      trouble,
      list,
    );
  }

  async function addPerson() {
    /** @param {string} name */
    const join = (name) => change({ do: "join", player: { name, computer: null } });
    if (await askName("Add a player", "", lobby, join)) close();
  }

  function addComputer() {
    const panel = openOverlay("Add a computer", { small: true });
    const choices = lobby.computers.map(([computer, about]) => {
      const choice = button(`Computer: ${computer}`, () => {
        panel.close();
        changeAndClose({ do: "join", player: { name: "", computer } });
      });
      choice.append(" ", element("small", {}, about));
      return element("li", {}, choice);
    });
    panel.content.append(element("ol", { class: "past" }, ...choices));
  }

  async function finish() {
    const text = "Every score is kept, but a sheet that is not full cannot win.";
    const question = { title: "Finish now?", text, yes: "Finish", no: "Play on" };
    if (await confirmChoice(question)) changeAndClose({ do: "finish" });
  }

  draw();
}

/**
 * @param {string} title
 * @param {string} value
 * @param {LobbyView} lobby
 * @param {(name: string) => string} use Gives what is wrong with the name.
 */
async function askName(title, value, lobby, use) {
  const { content, close, closed } = openOverlay(title, { small: true });
  const typing = { autocomplete: "off", autocapitalize: "words", spellcheck: false, dir: "auto" };
  const field = element("input", { type: "text", value, maxlength: lobby.longest_name, ...typing });
  const trouble = element("p", { class: "trouble", role: "alert" });
  const save = element("button", { type: "submit", class: "primary" }, "Save");
  const form = element("form", { class: "one-field" }, element("label", {}, "Name", field), save);
  let used = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const cause = use(field.value);
    setText(trouble, asSentence(cause));
    used = !cause;
    if (used) close();
  });
  content.append(form, trouble);
  field.focus();
  field.select();
  await closed;
  return used;
}

/**
 * Or else Tonight would count one person as two. But a seat may also have changed hands.
 * @param {string} old
 * @param {string} name
 */
async function renameTonight(old, name) {
  const { goes_on, players } = await request("together.tonight", { time: Date.now() });
  if (old === name || !goes_on || !players.some((player) => player.name === old)) return;
  const question = {
    title: "In tonight's earlier games too?",
    text: `They have ${old} in place of ${name}.`,
    yes: "Rename there too",
    no: "Only this game",
  };
  if (await confirmChoice(question)) await request("together.rename_tonight", { old, new: name });
}
