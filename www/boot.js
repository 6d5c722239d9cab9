// A classic script, so that it still runs where modules cannot, and can say why.
(() => {
  /** @param {string} cause */
  function explain(cause) {
    const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
    trouble.textContent = cause;
    trouble.hidden = false;
    /** @type {HTMLElement} */ (document.getElementById("status")).textContent = "Connect-n could not start";
  }

  if (location.protocol === "file:") {
    explain("Browsers do not run WebAssembly from a file. Run scripts/run, or put this folder on any web server.");
  } else if (typeof WebAssembly !== "object") {
    explain("This browser has no WebAssembly, or has it turned off. Turn it on, or try a current browser.");
  } else {
    import("./main.js")
      .then((main) => main.start())
      .catch((error) =>
        explain(`The game's WebAssembly or script did not load (${error}). Check the connection and reload.`),
      );
  }
})();
