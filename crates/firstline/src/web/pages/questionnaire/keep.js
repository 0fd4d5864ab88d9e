// Keeps unsaved typing in this browser, and puts it back when the desk's form is opened again.
(() => {
  const page = document.querySelector("[data-desk]");
  const key = "firstline-answers-" + page.dataset.desk;
  const kept = JSON.parse(localStorage.getItem(key)) || { rows: [] };
  const form = document.getElementById("questionnaire");
  if (!form) {
    // The page after a save gets bookmarked, so it forgets only the typing that led to it.
    if (location.hash === "#" + kept.mark) localStorage.removeItem(key);
    return;
  }

  const TYPED = ["label", "questions", "answer", "words"];
  const rows = () => [...form.querySelectorAll("section > details")];
  const field = (row, name) => row.querySelector(`[name=${name}]`);
  const value = (row, name) => field(row, name)?.value;
  const ticked = (row, name) => !!field(row, name)?.checked;
  const ofTranslations = (row) => [...row.querySelectorAll(".translations [name]")];
  const stateOf = (it) => (it.type === "checkbox" ? it.checked : it.value);
  const isText = (name) => /^(new_)?translation/.test(name);
  const isEmpty = (row) =>
    !value(row, "was") && TYPED.every((name) => !value(row, name)) && ofTranslations(row).every((it) => !it.value);
  const isUnsaved = (row) =>
    "unsaved" in row.dataset ||
    ticked(row, "remove") ||
    TYPED.some((name) => value(row, name) !== field(row, name)?.defaultValue) ||
    ofTranslations(row).some((it) => it.checked || (isText(it.name) && it.value !== it.defaultValue));

  function keep() {
    const unsaved = rows()
      .filter((row) => isUnsaved(row) && !ticked(row, "give_way"))
      .map((row) => ({
        ...Object.fromEntries(["section", "was", "seen", ...TYPED].map((name) => [name, value(row, name)])),
        shownAs: field(row, "label").defaultValue,
        remove: ticked(row, "remove"),
        translations: ofTranslations(row).map((it) => [it.name, stateOf(it)]),
      }));
    const mark = "t" + Date.now();
    // The browser carries the mark through the redirect that follows a save.
    form.action = "#" + mark;
    if (unsaved.length) localStorage.setItem(key, JSON.stringify({ mark, rows: unsaved }));
    else localStorage.removeItem(key);
  }

  // One empty row always stays, so there is room for all that was kept.
  function emptyRow(among) {
    const [row, spare] = among.filter(isEmpty);
    if (!spare) {
      const copy = row.cloneNode(true);
      for (const it of copy.querySelectorAll("[id]")) it.id += "-";
      for (const it of copy.querySelectorAll("[for]")) it.htmlFor += "-";
      row.after(copy);
    }
    return row;
  }

  // A language has no box once no saved answer has it, so what was kept gets new fields.
  function newField(row, name) {
    const [part, code] = name.split("-");
    const boxes = row.querySelector(".translations > div");
    if (part === "still_right") return null;
    if (part === "seen") return boxes.appendChild(Object.assign(document.createElement("input"), { type: "hidden", name }));
    const label = document.createElement("label");
    label.append(new Intl.DisplayNames(document.documentElement.lang, { type: "language" }).of(code));
    boxes.prepend(label);
    return label.appendChild(Object.assign(document.createElement("textarea"), { name }));
  }

  function putBack({ translations = [], ...typed }) {
    const among = rows().filter((row) => value(row, "section") === typed.section);
    const holds = (row, [name, kept]) =>
      isText(name) ? (value(row, name) ?? "").trim() === kept.trim() : kept !== true || !field(row, name);
    const isSame = (row) =>
      TYPED.every((name) => value(row, name)?.trim() === typed[name]?.trim()) && translations.every((it) => holds(row, it));
    const isOwn = (row) =>
      value(row, "was") === typed.was && typed.shownAs + typed.was !== "" &&
      (typed.was || field(row, "label").defaultValue === typed.shownAs);
    const own = among.find(isOwn);
    if (typed.remove ? !own : among.some(isSame)) return false;
    const row = own || emptyRow(among);
    // With the old `seen`, the server notices a newer save of this topic, and asks which version to keep.
    for (const name of ["was", "seen", ...TYPED]) if (field(row, name)) field(row, name).value = typed[name];
    if (typed.remove) field(row, "remove").checked = true;
    for (const [name, kept] of translations) {
      if (!holds(row, [name, kept])) row.querySelector(".translations").open = true;
      const it = field(row, name) ?? (kept && newField(row, name));
      if (it) it[it.type === "checkbox" ? "checked" : "value"] = kept;
    }
    row.open = true;
    return true;
  }

  if ("returned" in form.dataset) {
    // A reload must fetch the form, and not post older typing again.
    history.replaceState(null, "", location.pathname);
  } else {
    document.getElementById("kept").hidden = !kept.rows.filter(putBack).length;
  }
  keep();
  form.addEventListener("input", keep);
  form.addEventListener("submit", keep);
  document.getElementById("forget").addEventListener("click", ({ target }) => {
    if (!confirm(target.dataset.question)) return;
    localStorage.removeItem(key);
    location.reload();
  });
})();
