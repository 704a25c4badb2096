// A login card's QR code carries the code after "#", which a browser never sends in a request.

function logInFromAddress() {
  const code = location.hash.slice(1);
  if (!/^[A-Z0-9]{8}$/.test(code)) return;
  // Keep the code out of the address bar, and away from the Back button.
  history.replaceState(null, "", location.pathname);
  const form = document.getElementById("log-in");
  form.elements.code.value = code;
  form.requestSubmit();
}

addEventListener("hashchange", logInFromAddress);
logInFromAddress();
