// One choice of board for the whole book. Neighbouring <div data-board> blocks become tabs, and
// workbook.css shows the blocks and the <span data-board> figures of the chosen board.
(() => {
    const TITLES = { pico: "Pico", esp32c6: "ESP32-C6" };
    const STORAGE_KEY = "counting-bytes-board";

    // Browsers can forbid storage. The choice then lasts for one page.
    function remembered() {
        try {
            const board = localStorage.getItem(STORAGE_KEY);
            return Object.hasOwn(TITLES, board) ? board : "pico";
        } catch {
            return "pico";
        }
    }

    function remember(board) {
        try {
            localStorage.setItem(STORAGE_KEY, board);
        } catch {}
    }

    function show(board) {
        document.documentElement.dataset.chosenBoard = board;
        for (const button of document.querySelectorAll(".board-tabs button")) {
            button.setAttribute("aria-pressed", button.value === board);
        }
        menu.value = board;
    }

    // Blocks above change height with the board, so scroll to keep `control` where it was.
    function choose(board, control) {
        const top = control.getBoundingClientRect().top;
        remember(board);
        show(board);
        scrollBy(0, control.getBoundingClientRect().top - top);
    }

    function groups() {
        const found = [];
        for (const block of document.querySelectorAll("main div[data-board]")) {
            const group = found.at(-1);
            const follows = group?.at(-1) === block.previousElementSibling;
            if (follows && group.every((other) => other.dataset.board !== block.dataset.board)) {
                group.push(block);
            } else {
                found.push([block]);
            }
        }
        return found;
    }

    function addTabs(group) {
        const tabs = document.createElement("div");
        tabs.className = "board-tabs";
        tabs.setAttribute("role", "group");
        tabs.setAttribute("aria-label", "Board");
        for (const block of group) {
            const button = tabs.appendChild(document.createElement("button"));
            button.value = block.dataset.board;
            button.textContent = TITLES[button.value];
            button.addEventListener("click", () => choose(button.value, button));
            block.classList.add("tabbed");
        }
        group[0].before(tabs);
    }

    const menu = document.createElement("select");
    menu.className = "board-menu";
    menu.setAttribute("aria-label", "Board");
    menu.append(...Object.entries(TITLES).map(([board, title]) => new Option(title, board)));
    menu.addEventListener("change", () => choose(menu.value, menu));
    document.querySelector(".right-buttons")?.prepend(menu);

    // A block with no partner stays in view, labelled with its board.
    groups().filter((group) => group.length > 1).forEach(addTabs);
    show(remembered());
    addEventListener("storage", () => show(remembered()));
})();
