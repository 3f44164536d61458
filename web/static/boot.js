// Starts the page. It is a file, and not inline, so that the content security policy can be strict.
import start from "./page.js";

start().catch(() => {
  const placeholder = document.getElementById("loading");
  if (placeholder) {
    placeholder.textContent = "Thermograph could not be loaded. Check the connection, and reload.";
  }
});

// Offline use is a bonus: private windows and plain HTTP refuse it, and the page works regardless.
navigator.serviceWorker?.register("offline.js").catch(() => {});
