// A tap saves every box and tick on the server. Until then, this tab remembers them.
const boxes = [...document.querySelectorAll("textarea")];
const ticks = [...document.querySelectorAll("[name=tick]")];
// Ticks belong to the message above them.
const key = (field) => location.pathname + (ticks.includes(field) ? `tick-${field.value}-${boxes[0].name}` : field.name);
try {
  for (const field of [...boxes, ...ticks]) {
    const [now, atFirst] = ticks.includes(field) ? ["checked", "defaultChecked"] : ["value", "defaultValue"];
    field[now] = JSON.parse(sessionStorage.getItem(key(field))) ?? field[now];
    if (field[now] !== field[atFirst]) field.closest("details")?.setAttribute("open", "");
    field.addEventListener("input", () => {
      if (field[now] === field[atFirst]) sessionStorage.removeItem(key(field));
      else sessionStorage.setItem(key(field), JSON.stringify(field[now]));
    });
  }
  addEventListener("submit", () => [...boxes, ...ticks].forEach((field) => sessionStorage.removeItem(key(field))));
} catch {
  // The browser allows no storage.
}
