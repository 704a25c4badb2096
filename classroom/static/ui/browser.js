// Runs before all else, in any browser, so it is written in the syntax of 2009.

(function () {
  var script = /** @type {HTMLElement} */ (document.getElementById("browser-check"));
  // In turn, these came with Chrome 109, Safari 15 and Firefox 119. Without the first, x² reads "x2".
  var isNewEnough = window.MathMLElement && "aspectRatio" in document.documentElement.style && "ariaBusy" in Element.prototype;
  if (!isNewEnough) {
    document.documentElement.style.display = "none";
    location.replace(script.getAttribute("data-too-old") || "");
  } else if (!("inert" in HTMLElement.prototype && CSS.supports("selector(:has(a))"))) {
    // Only a script that is written into the page runs before the page's own.
    document.write('<script type="module" src="' + script.dataset.polyfills + '"></script>');
  }
})();
