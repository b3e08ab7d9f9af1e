// Runs before the modules, and says why when they cannot run. It is ES5, which any browser parses.
/* global Uint8Array */
/* exported pageWords, browserCheck */

/** The page's own few messages, in the last visit's language until the app has started. */
var pageWords = (function () {
  var KEY = "tic-tac-toe/language";
  var root = document.documentElement;
  var table = /** @type {HTMLElement} */ (document.getElementById("languages"));
  /**
   * The build writes this table from the catalogues.
   * @typedef {{ path: string, integrity: string }} LanguageFile
   * @typedef {{ aliases: string[], words: Record<string, string>, files: LanguageFile[] }} Language
   * @type {Record<string, Language>}
   */
  var languages = JSON.parse(table.textContent || "");
  /** A remembered language holds only for the same table and `lang` parameter. */
  var search = location.search.replace(/\b(game|puzzle)=[^&]*/, "guest");
  var choices = search.match(/\b(guest|(shop|lang)=[^&]*)/g) || [];
  var place = location.pathname.replace(/[^/]*$/, "") + choices.join("&");
  var englishTitle = document.title;
  var ownTitle = englishTitle;

  /**
   * The best match for a tag, found as `Language::find` finds it, if there is one.
   * @param {string} typed
   */
  function findLanguage(typed) {
    /** @type {Record<string, string>} */
    var known = Object.create(null);
    Object.keys(languages).forEach(function (tag) {
      languages[tag].aliases.concat(tag).forEach(function (spelling) {
        known[spelling.toLowerCase()] = tag;
      });
    });
    var subtags = typed.toLowerCase().split(/[-_]/);
    while (subtags.length > 0 && !known[subtags.join("-")]) subtags.pop();
    return known[subtags.join("-")];
  }

  var deviceLanguage = (navigator.languages || []).map(findLanguage).filter(Boolean)[0] || "en";

  /** The language that the app is likeliest to choose. */
  function guessLanguage() {
    var asked = /[?&]lang=([\w-]+)/.exec(location.search);
    var tag = (asked && findLanguage(asked[1])) || deviceLanguage;
    try {
      var last = JSON.parse(localStorage.getItem(KEY) || "{}");
      if (last.place === place) tag = last.tag;
    } catch (error) {
      console.info("The last language could not be read:", error);
    }
    // Any script on this site may have written the record.
    return Object.keys(languages).indexOf(tag) < 0 ? "en" : tag;
  }

  /** @param {string} tag */
  function rememberLanguage(tag) {
    if (tag === guessLanguage()) return;
    try {
      localStorage.setItem(KEY, JSON.stringify({ place: place, tag: tag }));
    } catch (error) {
      console.info("The language was not remembered:", error);
    }
  }

  /** @param {string} key a message's id in the catalogues */
  function get(key) {
    var own = languages[root.lang];
    return (own && own.words[key]) || languages.en.words[key];
  }

  /** @param {string} tag */
  function setLanguage(tag) {
    root.lang = tag;
    // Any other title is a shop's name, which is not translated.
    if (document.title !== ownTitle) return;
    ownTitle = tag === "en" ? englishTitle : get("title");
    if (document.title !== ownTitle) document.title = ownTitle;
  }

  setLanguage(guessLanguage());
  return {
    languages: languages,
    deviceLanguage: deviceLanguage,
    get: get,
    setLanguage: setLanguage,
    rememberLanguage: rememberLanguage,
  };
})();

/** Whether the game can run here, and the message that replaces it if it cannot. */
var browserCheck = (function () {
  // A module that declares the type `(externref, v128) -> ()`: it needs reference types and SIMD.
  var WASM_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 111, 123, 0];
  var check = { passed: true, showFailure: showFailure };

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  function hasFeatures() {
    try {
      // Lookbehind marks Safari 16.4. Earlier ones accept reference types, then crash on them.
      new RegExp("(?<=a)b");
      return (
        WebAssembly.validate(new Uint8Array(WASM_PROBE)) &&
        typeof Array.prototype.at === "function" &&
        typeof ResizeObserver === "function" &&
        "inert" in HTMLElement.prototype
      );
    } catch (error) {
      console.info("The browser lacks a feature:", error);
      return false;
    }
  }

  /** The probe is known to be valid, so only a Content-Security-Policy can refuse it. */
  function mayCompileWasm() {
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array(WASM_PROBE)));
    } catch (error) {
      console.error(error);
      return false;
    }
  }

  /**
   * Turns the loading screen into a message that says why there is no game.
   * @param {string} key a message's id in the catalogues
   * @param {() => void} [retry] for a Try again button
   */
  function showFailure(key, retry) {
    element("message").textContent = pageWords.get(key);
    element("no-scripts").hidden = true;
    element("curtain").className = "stage stopped";
    element("curtain").hidden = false;
    if (!retry) return;
    element("retry").textContent = pageWords.get("page-retry");
    element("retry").hidden = false;
    element("retry").onclick = retry;
    // In a frame, focus is the host page's until a guest brings it here.
    if (window === top || document.hasFocus()) element("retry").focus();
  }

  /**
   * Keeps the app from starting.
   * @param {string} key
   * @param {() => void} [retry]
   */
  function fail(key, retry) {
    check.passed = false;
    if (document.readyState !== "loading") return showFailure(key, retry);
    addEventListener("DOMContentLoaded", function () {
      showFailure(key, retry);
    });
  }

  function reload() {
    location.reload();
  }

  /**
   * A host may add scripts and styles of its own, whose failure does no harm.
   * @param {Event} event
   */
  function onLoadError(event) {
    var isRequired = event.target instanceof Element && event.target.hasAttribute("data-required");
    if (isRequired && check.passed) fail("page-not-loaded", reload);
  }

  /** @param {SecurityPolicyViolationEvent} violation */
  function onPolicyViolation(violation) {
    var isGameFile = /\/code-\w+\/game\//.test(violation.blockedURI);
    if (isGameFile && violation.disposition !== "report") fail("page-blocked", reload);
  }

  document.documentElement.className = "has-scripts";
  if (!hasFeatures()) {
    fail("page-too-old");
  } else if (!mayCompileWasm()) {
    fail("page-blocked", reload);
  } else {
    addEventListener("error", onLoadError, true);
    document.addEventListener("securitypolicyviolation", onPolicyViolation);
  }
  return check;
})();
