// Reads the part of a link after its `?`, for the game and for the set-up page.

/**
 * A message may put a full stop, a bracket or a quotation mark after a link. Every key and value of
 * ours ends in a letter or a digit, but for a shop in plain JSON, which ends in a brace.
 * @param {string} text
 */
function withoutEndPunctuation(text) {
  const wanted = text.includes("{") ? /^.*\}/s : /^.*[a-z0-9]/is;
  return wanted.exec(text)?.[0] ?? text;
}

/** @param {string} search */
export function parseQuery(search) {
  const pairs = [...new URLSearchParams(search)];
  return new URLSearchParams(pairs.map((pair) => pair.map(withoutEndPunctuation)));
}

/**
 * A switch is on if it is named, unless its value is one of the document's words for off.
 * @param {URLSearchParams} query
 * @param {string} key
 */
export const isOn = (query, key) => !/^\W*(false|no|off|0)$/i.test(query.get(key) ?? "off");

/**
 * The key of what a link puts on the board, if it holds anything.
 * @param {URLSearchParams} query
 */
export const linkKey = (query) => ["game", "puzzle"].find((key) => query.has(key));

/** @param {URLSearchParams} query */
export const isForGuest = (query) => isOn(query, "guest") || linkKey(query) !== undefined;
