// A game is nothing but its moves. Going back, reloading and changing language all come down to
// playing them again. No rule is here: what a fact settles is looked up in exported tables.

class Game {
  /** `rules` is the export of one language. `knownFacts` gives the place of each fact's value. */
  constructor(rules, knownFacts) {
    this.rules = rules;
    this.moveCount = 0;
    this.startAfresh(knownFacts);
  }

  startAfresh(knownFacts) {
    this.facts = {};
    for (const [name, fact] of Object.entries(this.rules.facts)) {
      this.facts[name] = name in knownFacts ? knownFacts[name] : fact.start;
    }
    /** The last walk is the one at hand. Each of the others was interrupted by the next. */
    this.walks = [];
    this.menuIsOpen = true;
    this.log = [];
    this.startedAt = this.moveCount;
  }

  get walk() {
    return this.walks.at(-1);
  }

  /** Which version of the steps applies; null until the player has said. */
  get caseIndex() {
    return this.rules.splitBy ? this.facts[this.rules.splitBy] : 0;
  }

  procedureNamed(name) {
    return this.rules.procedures[this.rules.cases[this.caseIndex][name]];
  }

  /** Throws if the move cannot be made here. */
  play(move) {
    this.moveCount += 1;
    switch (move.kind) {
      case "start":
        return this.start(move.procedure);
      case "answer":
        return this.answer(move.index);
      case "fact":
        return this.correctFact(move.fact, move.value);
      case "menu":
        this.menuIsOpen = true;
        return;
      case "resume":
        return this.resume();
      case "restart":
        return this.restart();
      case "new game":
        return this.startAfresh({});
      default:
        throw new RangeError("no such move");
    }
  }

  /** A turn takes the place of every walk. Anything else interrupts the walk at hand. */
  start(name) {
    this.walks = this.walks.filter((walk) => !walk.isFinished);
    if (name === this.rules.turn) {
      this.walks = [];
      this.forgetCounts();
    }
    this.menuIsOpen = false;
    this.walks.push(new Walk(this, name));
  }

  restart() {
    const walk = this.walks.pop();
    Object.assign(this.facts, walk.earlierFacts);
    this.start(walk.start);
  }

  answer(index) {
    this.walk.answer(index);
    const hasNothingToTell = this.walk.isFinished && this.walk.results.length === 0;
    if (hasNothingToTell && this.walks.length > 1) this.resume();
  }

  resume() {
    if (this.walk.isFinished && this.walks.length > 1) this.walks.pop();
    this.menuIsOpen = false;
    // The event may have changed a fact that settles the step.
    this.walk.advance();
  }

  correctFact(name, value) {
    if (!this.rules.facts[name].values[value]) throw new RangeError("no such value");
    this.setFact(name, value);
    this.record({ kind: "result", fact: name, value });
    this.walk?.advance();
  }

  setFact(name, value) {
    this.facts[name] = value;
    if (name !== this.rules.splitBy) return;
    this.forgetCounts();
    for (const walk of this.walks) walk.changeCase();
  }

  forgetCounts() {
    for (const [name, fact] of Object.entries(this.rules.facts)) {
      if (fact.isCount) this.facts[name] = null;
    }
  }

  /** What a table gives for the facts as they stand and for these rolls, or UNDECIDED. */
  lookUp(table, rolled) {
    if (!table) return UNDECIDED;
    const places = table.facts.map((name) => this.facts[name] ?? "?");
    const totals = (table.rolls ?? []).map((name) => rolled[name]?.total ?? "?");
    return table.results[[...places, ...totals].join()];
  }

  /** A fact to ask for in place of a step, since it would settle that step from then on. */
  factNeededFor(table) {
    if (!table?.isComplete) return null;
    const unknown = table.facts.filter((name) => this.facts[name] === null);
    const isCount = (name) => this.rules.facts[name].isCount;
    return unknown.length === 0 || unknown.some(isCount) ? null : unknown[0];
  }

  record(entry) {
    entry.after = this.moveCount;
    this.log.push(entry);
  }
}

/** The game after these moves. Throws if one of them cannot be made. */
function replay(rules, knownFacts, moves) {
  const game = new Game(rules, knownFacts);
  for (const move of moves) game.play(move);
  return game;
}
