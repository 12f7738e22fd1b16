"""Every colour, by its role. The style sheet and all painters read it from here."""

FONT = 'ui-rounded, "Nunito", "Trebuchet MS", "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif'

_ROLES = {
    # role: (light, dark, on paper)
    "mat": ("#f7f2e6", "#1c2233", "#ffffff"),
    "paper": ("#ffffff", "#2a3249", "#ffffff"),
    "ink": ("#1f2a44", "#f1f3f9", "#000000"),
    "soft": ("#525d75", "#b9c1d6", "#444444"),
    "line": ("#737e95", "#8f9ab5", "#000000"),
    "faint": ("#e3dccb", "#3b4562", "#dddddd"),
    "accent": ("#5a3ec8", "#bba9ff", "#000000"),
    "accent_tint": ("#e9e3ff", "#41387a", "#e8e8e8"),
    "player0": ("#1560bd", "#8cc2ff", "#000000"),
    "player0_tint": ("#b5d7ff", "#1e4c85", "#dddddd"),
    "player1": ("#a84700", "#ffb870", "#000000"),
    "player1_tint": ("#ffd29e", "#74400f", "#bbbbbb"),
    "good": ("#146c3c", "#7fe0a8", "#000000"),
    "good_tint": ("#d5f3df", "#1b4632", "#eeeeee"),
    "lit": ("#b8126b", "#ff9ccd", "#000000"),
    "lit_tint": ("#ffdcec", "#5e2544", "#cccccc"),
    "gold": ("#ffe486", "#4b3f0e", "#eeeeee"),
    "glow": ("#ffc42e", "#ffd24a", "#000000"),
    "on_glow": ("#2b2100", "#2b2100", "#ffffff"),
    # The two games' tables, and what is written on them.
    "teal_felt": ("#0d6168", "#05242a", "#ffffff"),
    "plum_felt": ("#573a8c", "#190f30", "#ffffff"),
    "on_felt": ("#ffffff", "#f1f3f9", "#000000"),
    # These let what is beneath them show.
    "shadow": ("#00000038", "#00000070", "#ffffff"),
    "glass": ("#ffffffb8", "#2a3249b8", "#ffffff"),
    "accent_glass": ("#8f78f04d", "#bba9ff4d", "#e8e8e8"),
    "gold_glass": ("#ffd23f80", "#ffd23f4d", "#eeeeee"),
    "shape_rose": ("#ffc9de", "#7a3558", "#f2f2f2"),
    "shape_lilac": ("#d7ccff", "#544a9c", "#f2f2f2"),
    "shape_lime": ("#e1f0a4", "#51611f", "#f2f2f2"),
    "shape": ("#bdebdf", "#1f5a57", "#f2f2f2"),
}
LIGHT, DARK, PRINT = ({role: colours[index] for role, colours in _ROLES.items()} for index in range(3))
THEMES = {"light": LIGHT, "dark": DARK}
