// Added to each page by `travelkit serve`: reloads after a build, and shows a mistake over the last good one.
(() => {
  const edition = document.currentScript.dataset.edition;
  const notice = document.createElement("pre");
  notice.id = "travelkit-problems";
  notice.setAttribute("role", "alert");
  notice.style.cssText = `
    position: fixed; inset: 0 0 auto; z-index: 1000; max-height: 60vh; overflow: auto; margin: 0;
    padding: 1em 1.5em; border-bottom: 4px solid #9a2a1a; background: #fff4ee; color: #111;
    font: 15px/1.5 ui-monospace, monospace; white-space: pre-wrap`;

  function show(problems) {
    const text = ["The last save could not be built. Put this right and save again.", ...problems].join("\n\n");
    if (!problems.length) {
      notice.remove();
    } else if (!notice.isConnected || notice.textContent !== text) {
      notice.textContent = text;
      document.body.append(notice);
    }
  }

  async function poll() {
    try {
      const status = await (await fetch("/preview/status.json")).json();
      if (status.edition !== edition) return location.reload();
      show(status.problems);
      setTimeout(poll, 400);
    } catch {
      setTimeout(poll, 3000); // the preview has stopped, and may be started again
    }
  }
  poll();
})();
