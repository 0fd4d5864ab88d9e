try {
  // If the link has expired meanwhile, the request for a new one takes the words along.
  const request = document.querySelector("[name=fragment]")?.form;
  for (const [stored, words] of request ? Object.entries(sessionStorage) : []) {
    const name = stored.replace(location.pathname, "");
    if (/^(words|message)-/.test(name)) {
      request.append(Object.assign(document.createElement("input"), { type: "hidden", name, value: JSON.parse(words) }));
    }
  }
} catch {
  // The browser allows no storage.
}

// The server never sees a fragment, so it is told of one that it needs.
function findFragment() {
  const name = location.hash.slice(1);
  const field = document.querySelector("[name=fragment]");
  const query = `?thread=${name.slice(1)}`;
  if (field) field.value = name;
  else if (/^t\d+$/.test(name) && !document.getElementById(name) && location.search !== query) {
    location.replace(query + location.hash);
  }
}
addEventListener("hashchange", findFragment);
findFragment();
