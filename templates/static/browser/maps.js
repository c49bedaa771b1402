// Zooms a map by pinching, the wheel or buttons. The browser's own scrolling moves it.
"use strict";
{
  const STEP = 1.6;
  // In pixels to a printed millimetre.
  const READABLE = 4;
  const COMFORTABLE = 6.5;
  const LARGEST = 24;
  // In milliseconds. A wheel that is scrolling the page goes on doing so when a map comes under it.
  const SCROLL_PAUSE = 400;
  let lastScroll = -SCROLL_PAUSE;
  addEventListener("wheel", (event) => event.defaultPrevented || (lastScroll = event.timeStamp));

  class MapView {
    constructor(figure, number) {
      this.figure = figure;
      this.number = number;
      this.svg = figure.querySelector("svg");
      this.size = this.svg.viewBox.baseVal;
      this.frame = Object.assign(document.createElement("div"), { className: "map-frame", tabIndex: 0 });
      this.frame.style.setProperty("--shape", this.size.width / this.size.height);
      this.frame.append(this.svg);
      figure.append(document.querySelector(".bar .map-buttons").content.cloneNode(true), this.frame);
      this.listenToButtons();
      this.listenToMouse();
      this.listenToFingers();
      addEventListener("popstate", () => this.followHistory());
      this.followHistory();
      let width;
      new ResizeObserver(() => {
        if (width !== figure.offsetWidth) this.start();
        width = figure.offsetWidth;
      }).observe(figure);
    }

    get wholeScale() {
      return Math.min(this.frame.clientWidth / this.size.width, this.frame.clientHeight / this.size.height);
    }

    get isFull() {
      return this.figure.classList.contains("full-window");
    }

    start() {
      this.zoomTo(this.isFull ? COMFORTABLE : this.figure.matches(".sheet") ? READABLE : 0);
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.frame;
      this.frame.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
    }

    // Keeps the same spot of the map under the point, and says whether anything changed.
    zoomTo(scale, point) {
      const frame = this.frame.getBoundingClientRect();
      const { x, y } = point ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
      const before = this.svg.getBoundingClientRect();
      this.scale = Math.max(this.wholeScale, Math.min(scale, LARGEST));
      this.frame.style.setProperty("--width", `${Math.floor(this.scale * this.size.width)}px`);
      const after = this.svg.getBoundingClientRect();
      const growth = after.width / before.width;
      this.frame.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
      return growth !== 1;
    }

    // Filling the window is a step in the browser's history, so that its Back button closes the map.
    fillWindow(full) {
      if (!full) return history.back();
      history.pushState({ ...history.state, fullMap: this.number }, "");
      this.followHistory();
    }

    followHistory() {
      const full = history.state?.fullMap === this.number;
      if (full === this.isFull) return;
      this.figure.classList.toggle("full-window", full);
      this.start();
    }

    listenToButtons() {
      const actions = {
        ".zoom-in": () => this.zoomTo(this.scale * STEP),
        ".zoom-out": () => this.zoomTo(this.scale / STEP),
        ".whole-map": () => this.zoomTo(0),
        ".fill": () => this.fillWindow(!this.isFull),
      };
      for (const [button, action] of Object.entries(actions)) {
        this.figure.querySelector(button).addEventListener("click", action);
      }
      addEventListener("keydown", ({ key, repeat }) => key === "Escape" && !repeat && this.isFull && this.fillWindow(false));
    }

    listenToMouse() {
      this.frame.addEventListener("wheel", (event) => {
        const isMeant = event.ctrlKey || this.isFull;
        if (!event.deltaY || (!isMeant && event.timeStamp - lastScroll < SCROLL_PAUSE)) return;
        const steps = Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 40 : 200)));
        if (this.zoomTo(this.scale / STEP ** steps, event) || isMeant) event.preventDefault();
      }, { passive: false });
      this.frame.addEventListener("pointermove", (event) => {
        if (event.pointerType === "mouse" && event.buttons === 1) this.frame.scrollBy(-event.movementX, -event.movementY);
      });
    }

    listenToFingers() {
      const gap = ([one, other]) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const middle = ([one, other]) => ({ x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 });
      let scaleForGap;
      this.frame.addEventListener("touchstart", ({ touches }) => {
        if (touches.length === 2) scaleForGap = this.scale / gap(touches);
      }, { passive: true });
      this.frame.addEventListener("touchmove", (event) => {
        if (event.touches.length !== 2) return;
        if (event.cancelable) event.preventDefault();
        this.zoomTo(scaleForGap * gap(event.touches), middle(event.touches));
      }, { passive: false });
    }
  }

  document.querySelectorAll(".figure.map").forEach((figure, number) => new MapView(figure, number));
}
