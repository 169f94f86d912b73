// The menu: the game's any-time commands, the other lists, and this phone's own settings.

import { openSheet } from "../lib/dialogs.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { languageSwitch, themeSwitch, unitsSwitch } from "../lib/preferences.js";
import { t } from "../lib/words.js";
import { offerButtons } from "../play/actions.js";
import { box, mayPlay } from "../play/store.js";
import { buzzSetting } from "../voice/buzz.js";
import { voiceSetting } from "../voice/voice.js";
import { openGames } from "./games.js";
import { opponentButton } from "./opponent.js";
import { openPhones, roleName } from "./phones.js";
import { recordingButton } from "./recording.js";

export function openMenu() {
  openSheet(box.state.title, ({ close, refresh }) => {
    const { state } = box;
    const offers = mayPlay() && offerButtons(state, close);
    return [
      h("p.quiet", {}, t("page-this-phone", { role: roleName(state.you) })),
      h(
        "div.destinations",
        {},
        h("button", { onclick: openPhones }, icon("phone"), t("page-phones")),
        h("button", { onclick: openGames }, icon("flag"), t("page-games")),
        state.you.role !== "spectator" &&
          h("a.button", { href: "/setup#photo" }, icon("camera"), t("page-photo")),
        state.you.owner && h("a.button", { href: "/setup" }, icon("anchor"), t("page-set-up")),
      ),
      opponentButton(),
      voiceSetting(),
      buzzSetting(),
      offers && [h("h3.caption", {}, t("page-this-game")), offers],
      state.you.owner && recordingButton(refresh),
      languageSwitch(),
      unitsSwitch(),
      themeSwitch(),
    ];
  });
}
