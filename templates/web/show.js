// Filling in the Play view of one language. Texts of the data are HTML, escaped on export.

function element(tag, html, className = "") {
  return Object.assign(document.createElement(tag), { innerHTML: html, className });
}

function worded(template, slots) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => slots[name] ?? whole);
}

class View {
  constructor(root, words) {
    this.root = root;
    this.words = words;
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  reveal(selector, shown) {
    this.part(selector).hidden = !shown;
  }

  list(selector, tag, texts) {
    this.part(selector).replaceChildren(...texts.map((html) => element(tag, html)));
  }

  /** `walk` is the one under way, if any, and `start` the procedure that it began with. */
  show(state, start, walk) {
    for (const one of this.root.querySelectorAll("[data-in-case]")) {
      one.hidden = Number(one.dataset.inCase) !== state.case;
    }
    const walking = walk && !state.paused;
    this.reveal(".menu", !walking);
    this.reveal(".walk", walking);
    if (!walking) return this.menu(state, walk?.screen && start);
    this.place(walk.frames, start);
    this.step(walk);
    this.chance(walk.screen, state.drawn);
    this.chain(walk.frames, walk.procedureNamed);
    this.log(walk.log);
  }

  menu(state, paused) {
    for (const button of this.root.querySelectorAll("[data-case]")) {
      button.setAttribute("aria-pressed", Number(button.dataset.case) === state.case);
    }
    if (this.part(".case-help")) this.reveal(".case-help", state.case === null);
    this.reveal(".starts", state.case !== null);
    this.reveal(".resume", paused);
    this.part(".resume small").innerHTML = paused?.title ?? "";
  }

  place(frames, start) {
    const [here, callers] = [frames.at(-1), frames.slice(0, -1)];
    const procedure = here?.procedure ?? start;
    this.part(".step").className = `step ${procedure.tone}`;
    this.part(".title").innerHTML = procedure.title;
    this.part(".trail").innerHTML = callers.map((frame) => `${frame.procedure.title} ›`).join(" ");
    // A caller with no screen of its own has its say on those of what it calls.
    const speaking = frames.filter((frame) => frame === here || onlyCalls(frame.procedure));
    this.list(".context", "p", speaking.map((frame) => frame.context).filter(Boolean));
    const remarks = speaking.reverse().flatMap((frame) => frame.procedure.remarks);
    this.list(".remarks", "p", [...new Set(remarks)]);
  }

  step({ frames, screen, passes, log }) {
    const done = screen ? [] : log.filter((entry) => entry.screen.kind === "action");
    this.part(".step").dataset.kind = screen?.kind ?? "end";
    if (screen) this.part(".prompt").innerHTML = screen.text;
    else this.part(".prompt").textContent = this.words.web_finished;
    this.list(".captions", "p", [...this.row(frames, log.at(-1)), ...(screen?.captions ?? [])]);
    if (passes) this.part(".captions").append(worded(this.words.web_passes, { count: passes }));
    this.list(".priorities", "li", screen?.priorities ?? []);
    this.reveal(".list-help", screen?.priorities.length > 1);
    const told = (entry) => `${entry.screen.text}<small>${entry.frame.procedure.title}</small>`;
    this.list(".recap", "li", done.map(told));
    this.reveal(".nothing", !screen && !done.length && log.at(-1)?.screen.kind !== "note");
    this.reveal(".ending", !screen);
    const buttons = (screen?.answers ?? []).map((_, index) => this.button(screen, index, passes));
    this.part(".answers").replaceChildren(...buttons);
  }

  /** The row of a table that was just picked: its first step may make no sense without it. */
  row(frames, last) {
    const picked = last?.screen.kind === "table" && last.frame === frames.at(-1);
    return picked ? [`${last.screen.text} → ${last.screen.answers[last.index].label}`] : [];
  }

  button(screen, index, passes) {
    const button = this.label("button", screen, index, passes);
    button.dataset.answer = index;
    button.classList.toggle("main", !index && !["question", "table"].includes(screen.kind));
    return button;
  }

  label(tag, screen, index, passes) {
    const label = element(tag, screen.answers[index].label, "answer");
    if (screen.kind === "loop" && !index && !passes) label.textContent = this.words.web_first_pass;
    return label;
  }

  chance(screen, drawn) {
    this.reveal(".draw", screen?.draw);
    this.reveal(".roll", screen?.die);
    const wording = screen?.die ? this.words.web_rolled : this.words.web_drawn;
    this.part(".drawn").textContent = drawn ? worded(wording, drawn) : "";
    if (!screen?.die) return;
    for (const [index, button] of [...this.part(".answers").children].entries()) {
      button.classList.toggle("main", screen.answers[index].faces.includes(drawn?.number));
    }
  }

  /** The nearest run of calls under way, with the current one picked out. */
  chain(frames, procedureNamed) {
    const frame = frames.findLast(({ procedure: one }) => onlyCalls(one) && one.screens.length > 1);
    const items = [];
    for (let at = frame?.procedure.first ?? null; at !== null; ) {
      const [call] = frame.procedure.screens[at].answers;
      const { title, tone } = procedureNamed(call.enters);
      items.push(element("li", `<b class="pill">${title}</b>`, tone));
      if (at === frame.left) items.at(-1).setAttribute("aria-current", "step");
      at = call.next;
    }
    this.part(".chain").replaceChildren(...items);
  }

  log(entries) {
    const items = entries.map(({ frame, screen, index, passes }, position) => {
      const item = element("li", screen.text, `${screen.kind} ${frame.procedure.tone}`);
      const heads = entries[position + 1]?.frame !== frame;
      if (heads) item.prepend(element("small", frame.procedure.title));
      const answered = !["action", "note"].includes(screen.kind);
      if (answered) item.append(" → ", this.label("span", screen, index, passes));
      return item;
    });
    this.reveal(".log", items.length);
    this.part(".log ol").replaceChildren(...items.reverse());
  }
}
