// The state of Play, what the buttons do to it, and the address that picks language and view.

const data = JSON.parse(document.getElementById("data").textContent);
const languages = Object.keys(data.languages);
const [WALK, PLACE] = ["walk", "place"].map((name) => `civilibot/${data.id}/${name}`);
const NO_WALK = { start: null, answers: [], drawn: null, paused: false };

let state = recalled();

/** The stored state, unless the rules changed since, or it leads nowhere. */
function recalled() {
  const stored = recall(WALK);
  const { cases } = data.languages[languages[0]];
  try {
    if (stored.digest === data.digest && cases[stored.case]) {
      walkOf(stored, languages[0]);
      return stored;
    }
  } catch {
    // Nothing was stored, or it was damaged.
  }
  return { digest: data.digest, case: cases.length > 1 ? null : 0, ...NO_WALK };
}

function walkOf({ case: chosen, start, answers }, lang) {
  if (start === null) return null;
  const { cases, procedures } = data.languages[lang];
  const procedureNamed = (name) => procedures[cases[chosen][name]];
  return { ...follow(procedureNamed, start, answers), procedureNamed };
}

function place() {
  const [lang, ...rest] = location.hash.slice(1).split("/");
  return languages.includes(lang) ? { lang, spot: rest.join("/") } : { lang: languages[0], spot: "" };
}

function currentView() {
  const { lang } = place();
  return new View(document.getElementById(`${lang}/play`), data.languages[lang].words);
}

function render() {
  const [view, walk] = [currentView(), walkOf(state, place().lang)];
  view.show(state, walk?.procedureNamed(state.start), walk);
  return view;
}

function change(changes) {
  state = { ...state, ...changes };
  remember(WALK, state);
}

/** Two steps or two draws in a row may read the same: a blink shows that the tap was taken. */
function blink(target) {
  if (matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    target.animate({ opacity: [0.2, 1] }, 180);
  }
}

function focusOnStep(view) {
  const first = [".prompt", ".resume", ".turn", "[data-case]"].map((name) => view.part(name));
  first.find((one) => one?.offsetParent)?.focus({ preventScroll: true });
}

/** With `stay`, the focus keeps to that button while it shows, so that it can be pressed again. */
function move(changes, stay) {
  change({ drawn: null, ...changes });
  currentView().part(".prompt").setAttribute("aria-live", stay ? "polite" : "off");
  const view = render();
  if (!stay?.offsetParent) focusOnStep(view);
  scrollTo(0, 0);
  blink(view.part(".said"));
}

function drawAmong(count) {
  change({ drawn: { number: draw(count), count } });
  const view = currentView();
  view.chance(walkOf(state, place().lang).screen, state.drawn);
  blink(view.part(".drawn"));
}

const COMMANDS = {
  back: (button) => move(state.answers.length ? { answers: state.answers.slice(0, -1) } : NO_WALK, button),
  restart: () => move({ answers: [] }),
  menu: () => move({ paused: true, drawn: state.drawn }),
  resume: () => move({ paused: false, drawn: state.drawn }),
  roll() {
    drawAmong(walkOf(state, place().lang).screen.die);
    currentView().part(".answers .main")?.focus();
  },
};

function press(button) {
  const { answer, start, among, case: chosen, do: command } = button.dataset;
  if (answer) move({ answers: [...state.answers, Number(answer)] });
  else if (start) move({ ...NO_WALK, start });
  else if (among) drawAmong(Number(among));
  else if (command) COMMANDS[command](button);
  else if (Number(chosen) !== state.case) move({ ...NO_WALK, case: Number(chosen) }, button);
}

/** The spot of this side that another language should open at. */
function spotInView(side) {
  if (place().spot === "play") return "/play";
  const below = side.querySelector(".bar").offsetHeight + 40;
  const spots = [...side.querySelectorAll(".entry, .help, .ruling")];
  const seen = spots.find((spot) => spot.getBoundingClientRect().bottom > below);
  const reached = seen && spots[0].getBoundingClientRect().top < 3 * below;
  return reached ? seen.id.slice(side.id.length) : "";
}

function arrive() {
  const { lang, spot } = place();
  if (!document.getElementById(location.hash.slice(1))) return location.replace(`#${lang}`);
  document.documentElement.lang = lang;
  document.title = document.getElementById(lang).querySelector(".name").textContent;
  remember(PLACE, { lang, playing: spot === "play" });
  if (spot === "play") focusOnStep(render());
}

/** An address with no spot opens where the player last was, or else in the browser's language. */
function usualPlace() {
  const last = recall(PLACE);
  if (languages.includes(last?.lang)) return last.playing ? `${last.lang}/play` : last.lang;
  const base = (lang) => lang.split("-")[0];
  const spoken = navigator.languages.map((own) => languages.find((lang) => base(lang) === base(own)));
  return spoken.find(Boolean) ?? languages[0];
}

document.addEventListener("click", ({ target }) => {
  const [button, link] = [target.closest("button"), target.closest(".languages a")];
  if (button) press(button);
  if (link) link.hash = link.lang + spotInView(link.closest(".side"));
});
document.addEventListener("change", ({ target }) => {
  if (!target.value || !target.reportValidity()) return;
  drawAmong(target.valueAsNumber);
  target.value = "";
});
addEventListener("hashchange", arrive);
if (!location.hash) location.replace(`#${usualPlace()}`);
arrive();
