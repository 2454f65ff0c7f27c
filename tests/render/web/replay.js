// Plays walks by clicking the page's own buttons, and reports every step that came up.
(walks) => {
  const view = document.querySelector(".play:target");
  const shown = (selector) => [...view.querySelectorAll(selector)].filter((one) => !one.closest("[hidden]"));
  const words = (element) => {
    const copy = element.cloneNode(true);
    copy.querySelectorAll(".mark, small").forEach((aside) => aside.remove());
    return copy.textContent;
  };
  const texts = (selector) => shown(selector).map(words);

  // Laying the page out after each of thousands of clicks would take most of the time.
  document.body.style.display = "none";
  return walks.map(({ position, start, taps }) => {
    shown("[data-do=menu]")[0]?.click();
    shown("[data-case]")[position]?.click();
    shown(`[data-start="${start}"]`)[0].click();
    const [steps, remarks] = [[], []];
    for (const tap of taps) {
      const [[title], [text]] = [texts(".title"), texts(".prompt")];
      steps.push({ title, text, priorities: texts(".priorities li") });
      remarks.push(...texts(".remarks p"));
      const button = shown(".answers button").find((one) => tap.includes(words(one)));
      if (!button) break;
      button.click();
    }
    return { steps, remarks, ended: shown(".ending").length === 1, recap: texts(".recap li") };
  });
}
