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
    const hasEdge = part => {
        const {borderLeftWidth, backgroundColor, display} = getComputedStyle(part);
        if (display === "inline" || display === "contents") return false;
        return part.matches("button, .fcw") || borderLeftWidth !== "0px" || backgroundColor !== "rgba(0, 0, 0, 0)";
    };
    // The button, card or panel that words are on. In a picture, it is the last box drawn under their middle.
    const groundOf = (part, box) => {
        const picture = part.closest("svg"), x = (box.left + box.right) / 2, y = (box.top + box.bottom) / 2;
        if (!picture) {
            while (!hasEdge(part)) part = part.parentElement;
            return part.getBoundingClientRect();
        }
        const before = each => each.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING;
        const drawn = [picture, ...picture.querySelectorAll("rect")].filter(before);
        const boxes = drawn.map(each => each.getBoundingClientRect());
        return boxes.findLast(each => each.left < x && x < each.right && each.top < y && y < each.bottom) ?? boxes[0];
    };
    const spills = (box, ground, size) => box.left < ground.left - 1 || box.right > ground.right + 1
        || box.top < ground.top - size / 3 || box.bottom > ground.bottom + size / 3;
    const brokenWords = text => [...text.data.matchAll(/\\p{L}{2,}/gu)].filter(({0: word, index}) => {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].filter(line => line.width).map(line => line.top)).size > 1;
    });
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const widthOf = (words, part) => {
        const {fontWeight, fontSize, fontFamily} = getComputedStyle(part);
        pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
        return pen.measureText(words).width;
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
        const box = (part.hasAttribute("textLength") ? part : range).getBoundingClientRect();
        if (cutOff(box, part)) faults.push(`“${words}” is cut off`);
        if (/\\p{L}{2}/u.test(words) && !part.closest("textarea, pre")) {
            const isScrolled = !turned && part.closest(".fcw-body") && !part.closest("button, .fcw-card");
            if (!isScrolled && spills(box, groundOf(part, box), size)) faults.push(`“${words}” spills out of its box`);
            if (part.hasAttribute("textLength") && part.textLength.baseVal.value < 0.6 * widthOf(words, part))
                faults.push(`“${words}” is squeezed too thin`);
            if (range.getClientRects().length > 1)
                for (const [word] of brokenWords(text)) faults.push(`“${word}” is broken in the middle`);
        }
        // A draft's amount is on a patch that hides the square's own label.
        const isOnPatch = part.closest("[data-key^=amount]");
        if (turned && Math.abs(turned.b) < 0.01 && !isOnPatch)
            labels.push({words, box, size, picture: part.closest("svg")});
    }
    for (const [place, a] of labels.entries()) for (const b of labels.slice(0, place)) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.abs(a.box.top + a.box.bottom - b.box.top - b.box.bottom) / 2;
        // A shape that is picked up is drawn again, over its place on the table.
        const isCopy = a.words === b.words && a.picture.closest(".fcw-board");
        if (a.picture === b.picture && !isCopy && across > 1 && down < 0.36 * (a.size + b.size))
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
    for (const field of [...frame.querySelectorAll("input:placeholder-shown")].filter(isSeen)) {
        const room = field.clientWidth - 2 * parseFloat(getComputedStyle(field).paddingLeft);
        if (widthOf(field.placeholder, field) > room + 1) faults.push(`“${field.placeholder}” is cut off`);
    }
    for (const menu of [...frame.querySelectorAll("select")].filter(isSeen)) {
        const words = menu.selectedOptions[0]?.text ?? "", wraps = getComputedStyle(menu).whiteSpace === "normal";
        if (!wraps && widthOf(words, menu) > menu.clientWidth - 32) faults.push(`“${words}” is cut off`);
    }
    return [...new Set(faults)];
}"""


def faults_in(hand):
    return hand.widget.evaluate(FAULTS)
