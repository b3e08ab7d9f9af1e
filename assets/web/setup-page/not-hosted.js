// Says when the page was opened as a file. It is no module, because a file cannot load modules.

document.getElementById("not-hosted")?.toggleAttribute("hidden", location.protocol !== "file:");
