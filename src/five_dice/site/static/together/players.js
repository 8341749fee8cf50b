/** The table during a game: add a player, let one leave, correct a name, or finish now. */

import { tr, trc } from "../language/messages.js";
import { request } from "../python/requests.js";
import { button, causeOf, element, enable, findAll, setText } from "../ui/dom.js";
import { confirmChoice, openOverlay } from "../ui/overlay.js";

/** @typedef {import("../views.js").PlayerView} PlayerView */
/** @typedef {import("../views.js").LobbyView} LobbyView */

/**
 * @param {LobbyView} lobby
 * @param {Pick<typeof import("./screen.js"), "current" | "send">} screen
 */
export function openPlayers(lobby, { current, send }) {
  const { content, close } = openOverlay(tr("Players"));
  const trouble = element("p", { class: "trouble", role: "alert" });
  const { game } = current;

  /**
   * @param {object} action
   * @returns {string} What is wrong with it. Another tab may have begun another game.
   */
  function change(action) {
    if (game !== current.game) return tr("the game has changed in another tab; open Players again");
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
  function row(player, seat, players) {
    const { name, label, computer, gone, plays } = player;
    const slots = { player: label };
    /** @type {(text: string, act: () => void, spoken?: string) => HTMLElement} */
    const tool = (text, act, spoken = `${text}: ${label}`) =>
      button(text, act, { "aria-label": spoken });
    const title = tr("Rename {player}", slots);
    /** @param {string} typed */
    const use = (typed) => change({ do: "rename", seat, name: typed === label ? name : typed });
    const rename = async () => {
      if (!(await askName(title, label, lobby, use))) return;
      draw();
      findAll("li", content)[seat].querySelector("button")?.focus();
      const renamed = current.reply.view.players[seat];
      await renameTonight(player, renamed).catch((error) => {
        setText(
          trouble,
          tr("The earlier games could not be changed: {cause}.", { cause: causeOf(error) }),
        );
      });
    };
    const move = gone
      ? tool(tr("Come back"), () => changeAndClose({ do: "come back", seat }))
      : tool(trc("the game", "Leave"), () => changeAndClose({ do: "leave", seat }));
    enable(move, gone || (plays && players.filter((each) => !each.gone).length > 1));
    const second = computer
      ? element("small", {}, tr("Computer"))
      : tool(tr("Rename"), rename, title);
    return element("li", {}, element("bdi", { class: gone ? "quiet" : "" }, label), second, move);
  }

  function draw() {
    /** @type {{players: PlayerView[], over: boolean}} */
    const { players, over } = current.reply.view;
    const list = element("ol", { class: "at-table" }, ...players.map(row));
    const adders = [button(tr("Add a player"), addPerson)];
    if (lobby.computers.length) adders.push(button(tr("Add a computer"), addComputer));
    for (const adder of adders) enable(adder, players.length < lobby.most_seats);
    const stopped = over && players.some(({ gone, place }) => !gone && !place);
    const actions = over ? [] : [...adders, button(tr("Finish now"), finish, { class: "danger" })];
    if (stopped) actions.push(button(tr("Carry on"), () => changeAndClose({ do: "carry on" })));
    const about = tr("Whoever joins catches up at once. Only full sheets are ranked.");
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
    if (await askName(tr("Add a player"), "", lobby, join)) close();
  }

  function addComputer() {
    const panel = openOverlay(tr("Add a computer"), { small: true });
    const choices = lobby.computers.map(([computer, name, about]) => {
      const choice = button(tr("Computer: {name}", { name }), () => {
        panel.close();
        changeAndClose({ do: "join", player: { name: "", computer } });
      });
      choice.append(" ", element("small", {}, about));
      return element("li", {}, choice);
    });
    panel.content.append(element("ol", { class: "past" }, ...choices));
  }

  async function finish() {
    const text = tr("Every score is kept, but a sheet that is not full cannot win.");
    const question = {
      title: tr("Finish now?"),
      text,
      yes: trc("verb", "Finish"),
      no: tr("Play on"),
    };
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
  const save = element("button", { type: "submit", class: "primary" }, tr("Save"));
  const form = element(
    "form",
    { class: "one-field" },
    element("label", {}, tr("Name"), field),
    save,
  );
  let used = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const cause = use(field.value);
    setText(trouble, cause && tr("That did not work: {cause}.", { cause }));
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
 * @param {PlayerView} before
 * @param {PlayerView} after
 */
async function renameTonight(before, after) {
  const [old, name] = [before.name, after.name];
  const { goes_on, players } = await request("together.tonight", { time: Date.now() });
  if (old === name || !goes_on || !players.some((player) => player.name === old)) return;
  const question = {
    title: tr("In tonight's earlier games too?"),
    text: tr("They have {old_name} in place of {new_name}.", {
      old_name: before.label,
      new_name: after.label,
    }),
    yes: tr("Rename there too"),
    no: tr("Only this game"),
  };
  if (await confirmChoice(question)) await request("together.rename_tonight", { old, new: name });
}
