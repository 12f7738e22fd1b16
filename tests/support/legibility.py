"""Finds what a pupil could not read or hit: small text, small targets, and anything cut off or overprinted."""

PHONE, TABLET, WIDE_TABLET, CHROMEBOOK = SCREENS = (360, 640), (768, 1024), (1024, 768), (1366, 650)

FAULTS = """frame => {
    const faults = [], outer = frame.getBoundingClientRect(), labels = [];
    const isSeen = part => part.checkVisibility({visibilityProperty: true, opacityProperty: true})
        && !part.closest(".fcw-unseen, .fcw-confetti");
    const cutOff = (box, part) => {
        if (box.left < outer.left - 1 || box.right > outer.right + 1) return true;
        if (box.top < outer.top - 1 && !part.closest(".fcw-body")) return true;
        for (let around = part; around !== frame; around = around.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(around), limit = around.getBoundingClientRect();
            if (overflowX !== "visible" && (box.left < limit.left - 1 || box.right > limit.right + 1)) return true;
            // The rest is a scroll away, but a step of worked help must be seen whole.
            if (overflowY === "auto" && !part.closest("[data-spoken=step], [data-id^=step]")) return false;
            if (overflowY !== "visible" && (box.top < limit.top - 3 || box.bottom > limit.bottom + 3)) return true;
        }
        return box.bottom > outer.bottom + 1;
    };
    const walker = document.createTreeWalker(frame, NodeFilter.SHOW_TEXT);
    for (let text; (text = walker.nextNode()); ) {
        const part = text.parentElement, words = text.data.trim();
        if (!words || part.closest("option") || !isSeen(part)) continue;
        const turned = part.getScreenCTM?.(), zoom = turned ? Math.hypot(turned.a, turned.b) : 1;
        const size = parseFloat(getComputedStyle(part).fontSize) * zoom;
        if (size < 11.95) faults.push(`“${words}” is ${size.toFixed(1)} px high`);
        const range = document.createRange();
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        if (cutOff(box, part)) faults.push(`“${words}” is cut off`);
        // A draft's amount is on a patch that hides the square's own label.
        const isOnPatch = part.closest("[data-key^=amount]");
        if (turned && Math.abs(turned.b) < 0.01 && !isOnPatch)
            labels.push({words, box, size, picture: part.closest("svg")});
    }
    for (const [place, a] of labels.entries()) for (const b of labels.slice(0, place)) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.abs(a.box.top + a.box.bottom - b.box.top - b.box.bottom) / 2;
        if (a.picture === b.picture && across > 1 && down < 0.36 * (a.size + b.size))
            faults.push(`“${a.words}” is printed over “${b.words}”`);
    }
    // A slight target has a button beside it that does the same, and a link stands in a line of text.
    // The exception is a peg. Nine of them cannot each be 40 px wide on a phone.
    for (const peg of frame.querySelectorAll("button[data-id^=peg]")) {
        const {width, height} = peg.getBoundingClientRect();
        if (Math.min(width, height) < 22) faults.push(`${peg.dataset.id} is under 22 px`);
    }
    const targets = ":is(button, select, input[type=text], .fcw-check, .fcw-upload):not(.fcw-slight, .fcw-link)";
    for (const part of [...frame.querySelectorAll(targets)].filter(isSeen)) {
        const box = part.getBoundingClientRect(), name = part.dataset.id ?? part.name ?? part.textContent;
        const size = `${box.width.toFixed()} by ${box.height.toFixed()} px`;
        if (Math.min(box.width, box.height) < 39.5) faults.push(`${name} is ${size}`);
        if (cutOff(box, part)) faults.push(`${name} is cut off`);
    }
    return [...new Set(faults)];
}"""


def faults_in(hand):
    return hand.widget.evaluate(FAULTS)
