// A report that carries the model: the usual pages, the editor, and the ways into it.

import { say } from "../../../shared/messages.js";
import { has, whole } from "../archive.js";
import { positionIn } from "../case.js";
import { models } from "../data.js";
import { fill, make, ref, refs } from "../dom.js";
import { redraw, router, SHOW } from "../main.js";
import { connectEditor, showEditor } from "./editor.js";
import { editorAddress, fieldsByKey, isEditing } from "./edits.js";
import { carried, isSound } from "./model.js";
import { spelt } from "./values.js";

/** A link beside each counterfactual, unless it has a value that the file does not name. */
async function addTrials(model, position) {
  const { edits } = (await whole(`${model}/counterfactuals`))[position];
  const { fields } = await carried(model);
  for (const [at, item] of refs("counterfactuals")[model].querySelectorAll("li").entries()) {
    const pairs = edits[at]?.map(([column, value]) => [
      fields[column].key,
      spelt(fields[column], value ?? Number.NaN),
    ]);
    if (!pairs?.every(([, text]) => text !== undefined)) continue;
    const href = await editorAddress(position, pairs);
    item.append(" ", make("a.try.screen-only", { href }, say("widget-apply")));
  }
}

const showCase = SHOW.instance;

Object.assign(SHOW, {
  edit: showEditor,
  async instance(page, given) {
    await showCase(page, given);
    if (!(await isSound())) return;
    const position = await positionIn(given);
    ref("edit-case").setAttribute("href", await editorAddress(position));
    ref("edit-case").hidden = false;
    for (const model of has("0/counterfactuals") ? models : []) await addTrials(model, position);
  },
});

router.claim = async () => {
  if (!isEditing()) return null;
  const keys = (await isSound()) ? [...(await fieldsByKey()).keys()] : [];
  return { page: "edit", keys, tab: location.hash.startsWith("#new") ? "new" : "instance" };
};

connectEditor(redraw);
isSound().then((isTrue) => {
  fill(ref("unsound"), !isTrue && say("live-unsound"));
  for (const way of document.querySelectorAll(".to-editor")) way.hidden = !isTrue;
});
