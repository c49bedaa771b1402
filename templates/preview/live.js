// Added to each page by `travelkit serve`: reloads after a build, and says what went wrong or needs a look.
(() => {
  const FAILED = "The last save could not be built. Put this right and save again.";
  const WARNED = "The kit was built, but check this.";
  const STOPPED = "The preview has stopped, so this page no longer follows your saves. Run travelkit serve again.";
  const edition = document.currentScript.dataset.edition;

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

  function show(heading, colour, problems) {
    const text = problems.join("\n\n");
    if (notice.isConnected && summary.textContent === heading && lines.textContent === text) return;
    summary.textContent = heading;
    lines.textContent = text;
    notice.style.borderColor = colour;
    notice.setAttribute("role", heading === WARNED ? "status" : "alert");
    notice.open = true;
    document.documentElement.append(notice);
  }

  async function poll() {
    try {
      const status = await (await fetch("/preview/status.json")).json();
      if (status.edition !== edition) return location.reload();
      if (status.problems.length) show(FAILED, "#d0402a", status.problems);
      else if (status.warnings.length) show(WARNED, "#d9a000", status.warnings);
      else notice.remove();
      setTimeout(poll, 400);
    } catch {
      show(STOPPED, "#888", []);
      setTimeout(poll, 2000); // it may be started again
    }
  }
  poll();
})();
