// Added to each page by `travelkit serve`: reloads after a build, and says what went wrong or needs a look.
(() => {
  const { edition, ...headings } = document.currentScript.dataset;
  const COLOURS = { failed: "#d0402a", warned: "#d9a000", stopped: "#888" };

  // It follows the page's last line rather than lying over the page, so everything can be scrolled clear of it.
  const notice = document.createElement("details");
  notice.id = "travelkit-problems";
  notice.style.cssText = `
    position: sticky; bottom: 0; z-index: 1000; max-height: 40vh; overflow: auto; padding: 0.7em 1.2em;
    border-top: 4px solid; background: Canvas; color: CanvasText; font: 16px/1.4 system-ui, sans-serif`;
  const summary = notice.appendChild(document.createElement("summary"));
  summary.style.cssText = "font-weight: bold; cursor: pointer";
  const lines = notice.appendChild(document.createElement("pre"));
  lines.style.cssText = "margin: 0.5em 0 0; font: 14px/1.5 monospace; white-space: pre-wrap; overflow-wrap: anywhere";
  addEventListener("beforeprint", () => notice.remove());

  function show(state, problems) {
    const text = problems.join("\n\n");
    if (notice.isConnected && notice.dataset.state === state && lines.textContent === text) return;
    notice.dataset.state = state;
    summary.textContent = headings[state];
    lines.textContent = text;
    notice.style.borderColor = COLOURS[state];
    notice.setAttribute("role", state === "warned" ? "status" : "alert");
    notice.open = true;
    document.documentElement.append(notice);
  }

  async function poll() {
    try {
      const status = await (await fetch("/preview/status.json")).json();
      if (status.edition !== edition) return location.reload();
      if (status.problems.length) show("failed", status.problems);
      else if (status.warnings.length) show("warned", status.warnings);
      else notice.remove();
      setTimeout(poll, 100);
    } catch {
      show("stopped", []);
      setTimeout(poll, 2000); // it may be started again
    }
  }
  poll();
})();
