// What our pages use and Safari lacks before 15.4: some of <dialog>, and a form's `submitter`.
(function () {
  if ("HTMLDialogElement" in window) return;
  document.documentElement.className += " no-dialog";
  Object.defineProperty(window, "HTMLDialogElement", { value: HTMLUnknownElement });

  Object.defineProperties(HTMLUnknownElement.prototype, {
    open: {
      get: function () {
        return this.hasAttribute("open");
      },
    },
    showModal: {
      /** @this {HTMLDialogElement} */
      value: function () {
        this.setAttribute("open", "");
        var first = this.querySelector("[autofocus]") || this.querySelector("button, input");
        if (first instanceof HTMLElement) first.focus();
      },
    },
    close: {
      /** @type {(this: HTMLDialogElement, answer?: string) => void} */
      value: function (answer) {
        if (!this.open) return;
        if (answer !== undefined) this.returnValue = answer;
        this.removeAttribute("open");
        setTimeout(this.dispatchEvent.bind(this, new Event("close")));
      },
    },
  });

  /** @returns {HTMLDialogElement | null} */
  function openDialog() {
    var open = document.querySelectorAll("dialog[open]");
    return /** @type {HTMLDialogElement | null} */ (open[open.length - 1] || null);
  }

  /** @param {MouseEvent} click */
  function keepInside(click) {
    var dialog = openDialog();
    var target = click.target;
    if (!dialog || !(target instanceof Element)) return;
    var button = target.closest("button");
    var submits = button && button.type === "submit" && button.closest("form[method=dialog]");
    if (!dialog.contains(target)) {
      click.preventDefault();
      click.stopPropagation();
    } else if (button && submits) {
      click.preventDefault();
      dialog.close(button.value);
    }
  }

  /** Enter in a field clicks the form's first button too. @type {Element | null} */
  var pressed = null;

  /** @param {MouseEvent} click */
  function notePressed(click) {
    pressed = click.target instanceof Element ? click.target.closest("button") : null;
  }

  /** @param {Event} submit */
  function nameSubmitter(submit) {
    Object.defineProperty(submit, "submitter", { value: pressed });
  }

  document.addEventListener("click", notePressed, true);
  document.addEventListener("submit", nameSubmitter, true);
  document.addEventListener("click", keepInside, true);
  document.addEventListener("keydown", function (event) {
    var dialog = event.key === "Escape" && openDialog();
    if (dialog && dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  });
})();
