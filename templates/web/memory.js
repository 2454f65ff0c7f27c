// What outlives a reload. A browser may refuse storage; the page then works from memory alone.

function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The walk goes on, and is only lost on a reload.
  }
}
