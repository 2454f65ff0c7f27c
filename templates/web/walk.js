// Following answers through the screens. A walk is nothing but its start and its answers, so
// going back, reloading and changing language all come down to following them again.

const DEEPEST = 500;

/** Where these answers lead: the calls under way, the screen reached, and what was done. */
function follow(procedureNamed, start, answers) {
  const frames = [];
  const log = [];
  const top = () => frames.at(-1);
  const screen = () => top()?.procedure.screens[top().at];

  function enter(name, context) {
    const procedure = procedureNamed(name);
    frames.push({ procedure, context, at: procedure.first, left: null, passes: {} });
  }

  function take(index) {
    const [frame, { kind, text, answers: offered }] = [top(), screen()];
    const answer = offered[index];
    if (kind === "loop") frame.passes[frame.at] = index ? 0 : (frame.passes[frame.at] ?? 0) + 1;
    [frame.left, frame.at] = [frame.at, answer.next];
    if (answer.enters) enter(answer.enters, kind === "call" ? text : "");
  }

  function settle() {
    while (frames.length && (!screen() || screen().kind === "call")) {
      if (frames.length > DEEPEST) frames.length = 0;
      else if (screen()) take(0);
      else frames.pop();
    }
  }

  enter(start, "");
  settle();
  for (const index of answers) {
    log.push({ frame: top(), screen: screen(), passes: top().passes[top().at] ?? 0, index });
    take(index);
    settle();
  }
  return { frames, screen: screen(), passes: top()?.passes[top().at] ?? 0, log };
}

/** Whether a procedure has no screen of its own, and only goes through others in turn. */
function onlyCalls(procedure) {
  return procedure.screens.every((screen) => screen.kind === "call");
}

/** A whole number from 1 to `count`. */
function draw(count) {
  return 1 + Math.floor(Math.random() * count);
}
