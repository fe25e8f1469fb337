// The server draws everything. This script only asks for single panels again: slow
// ones after the page, live ones every second, and the boundary as the slider moves.
// What a page shows is all in its address, so any view can be linked to.

const parameters = new URLSearchParams(location.search);
const showAddress = () => history.replaceState(null, "", parameters.size ? `?${parameters}` : location.pathname);

// A cookie has taken the token's place, so an address that is copied need not give it away.
if (parameters.has("token")) {
  parameters.delete("token");
  showAddress();
}

const panels = [...document.querySelectorAll(".panel[id]")];
const boundary = document.getElementById("boundary");
const updates = document.getElementById("updates");
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

// A picture is never drawn narrower than this; CSS shrinks it from there.
const narrowest = 300;
const widthOf = (panel) => Math.max(panel.clientWidth, narrowest);

// A panel has one request out at a time. Whatever is asked for meanwhile becomes
// one more, so a dragged slider never builds a backlog.
const requests = new Map();

function refresh(panel) {
  const request = requests.get(panel) ?? {};
  requests.set(panel, request);
  request.wanted = true;
  request.done ??= (async () => {
    while (request.wanted) {
      request.wanted = false;
      request.failed = !(await load(panel));
    }
    request.done = null;
    document.getElementById("offline").hidden = ![...requests.values()].some((r) => r.failed);
  })();
  return request.done;
}

// load fetches a panel and shows it. It returns false if that is worth trying again.
async function load(panel) {
  const query = new URLSearchParams(parameters);
  query.set("panel", panel.id);
  query.set("width", widthOf(panel));
  const answer = document.createElement("template");
  let response;
  try {
    response = await fetch(`${location.pathname}?${query}`);
    answer.innerHTML = await response.text();
  } catch {
    return false;
  }
  const fresh = answer.content.getElementById(panel.id);
  if (fresh) show(panel, fresh);
  else if ([401, 404].includes(response.status)) location.reload(); // The server has a new token, or what the page showed was deleted.
  return Boolean(fresh) && response.status < 500;
}

// show leaves alone what has not changed, and whatever the visitor has opened or is holding.
function show(panel, fresh) {
  for (const part of [".body", ".sql"]) {
    const [old, next] = [panel.querySelector(part), fresh.querySelector(part)];
    if (old.isEqualNode(next)) continue;
    const { scrollLeft, scrollTop } = old.querySelector(".scroll") ?? {};
    old.replaceWith(next);
    if (scrollLeft || scrollTop) next.querySelector(".scroll")?.scrollTo(scrollLeft, scrollTop);
  }
  showTicks();
  panel.querySelector("details").hidden = fresh.querySelector("details").hidden;
  panel.toggleAttribute("data-live", fresh.hasAttribute("data-live"));
  panel.removeAttribute("data-pending");
  const controls = fresh.querySelector(".controls");
  if (controls) showControls(controls);
}

// The jobs that are ticked stay so when the list is refreshed, or turns to another page.
const ticked = new Set();

function showTicks() {
  for (const box of document.querySelectorAll("input[form=compare]")) box.checked = ticked.has(box.value);
  document.querySelector("#compare button")?.toggleAttribute("disabled", ticked.size === 0);
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("input[form=compare]")) return;
  if (target.checked) ticked.add(target.value);
  else ticked.delete(target.value);
  showTicks();
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches("#compare")) return;
  event.preventDefault();
  location.assign(`/compare?jobs=${[...ticked].sort((a, b) => a - b)}`);
});

function showControls(fresh) {
  if (!boundary.querySelector(".controls")) boundary.querySelector(".body").after(fresh);
  boundary.querySelector(".reset").textContent = fresh.querySelector(".reset").textContent;
  for (const input of boundary.querySelectorAll("input")) input.max = fresh.elements.step.max;
  showStep();
}

function showStep() {
  const step = parameters.get("step");
  boundary.querySelector(".reset")?.setAttribute("aria-current", !step);
  for (const input of boundary.querySelectorAll("input")) {
    const typing = input.type === "number" && input === document.activeElement;
    if (!typing) input.value = step || input.max;
  }
}

// Browsers limit how often a page may rewrite its address.
let addressTimer;

function change(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === "") parameters.delete(name);
    else parameters.set(name, value);
  }
  clearTimeout(addressTimer);
  addressTimer = setTimeout(showAddress, 200);
}

// goTo shows a step; "" is the kept weights.
async function goTo(step) {
  change({ step, from: "" });
  showStep();
  await refresh(boundary);
  refresh(updates); // Only now, so that it does not hold the picture up.
}

// Playing takes about as long whatever the job's length.
let playing = null;

function stop() {
  playing = null;
  boundary.querySelector(".play")?.setAttribute("aria-pressed", false);
}

async function play(button) {
  const run = (playing = {});
  const slider = button.form.elements.step;
  const frames = Math.min(Math.max(slider.max, 1), 200);
  const stride = Math.ceil(slider.max / frames);
  button.setAttribute("aria-pressed", true);
  for (let step = slider.value === slider.max ? 0 : Number(slider.value); playing === run; step += stride) {
    await Promise.all([goTo(String(Math.min(step, slider.max))), pause(Math.min(12000 / frames, 800))]);
    if (playing === run && step >= slider.max) stop();
  }
}

boundary?.addEventListener("input", ({ target }) => {
  const { x, y } = target.form.elements;
  if (target === x || target === y) {
    change({ x: x.value, y: y.value });
    refresh(boundary);
  } else if (target.value !== "" && target.validity.valid) {
    stop();
    goTo(String(target.valueAsNumber));
  }
});

boundary?.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("click", (event) => {
  const button = event.target.closest(".play");
  if (button) return playing ? stop() : play(button);
  const link = event.target.closest("a[href^='?']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const values = Object.fromEntries(new URL(link.href).searchParams);
  if ("step" in values) {
    stop();
    goTo(values.step);
    boundary.scrollIntoView({ block: "nearest" });
  } else {
    change(values);
    refresh(link.closest(".panel"));
  }
});

// A picture that is stretched by more than a little is drawn again at its panel's width.
const resizes = new ResizeObserver((entries) => {
  for (const { target: panel } of entries) {
    const drawn = panel.querySelector("figure svg")?.getAttribute("width");
    if (drawn && Math.abs(widthOf(panel) / drawn - 1) > 0.04) refresh(panel);
  }
});

// watch keeps a panel fresh. It rests four times as long as a refresh took, so that
// an open page takes little from the workers.
async function watch(panel) {
  for (let rest = panel.hasAttribute("data-pending") ? 0 : 1000; ; ) {
    await pause(rest);
    const started = performance.now();
    const due = panel.hasAttribute("data-pending") || requests.get(panel)?.failed;
    if (due || (panel.hasAttribute("data-live") && !document.hidden)) await refresh(panel);
    rest = Math.max(1000, 4 * (performance.now() - started));
  }
}

for (const panel of panels) {
  resizes.observe(panel);
  watch(panel);
}
showTicks();
document.documentElement.classList.add("scripted");
