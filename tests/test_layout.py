import pkgutil
import re
from collections import Counter
from pathlib import Path

import fraction_capture_widgets as fcw
from fraction_capture_widgets.widgets.runtime import layer

ROOT = Path(__file__).parents[1]


def test_no_folder_has_grown_past_reading():
    folders = [each for top in ("fraction_capture_widgets", "tests", "tools") for each in (ROOT / top).glob("**/")]
    sizes = {
        str(folder.relative_to(ROOT)): sum(path.is_file() and path.name != "__init__.py" for path in folder.iterdir())
        for folder in folders
        if folder.name != "__pycache__"
    }
    too_full = {name: size for name, size in sizes.items() if size > 15}
    assert not too_full, (
        f"A folder may hold 15 files besides __init__.py, and these have more: {too_full}. Put the new code in the "
        "file of its nearest topic, or make a folder inside for its topic, as exercises/arithmetic/decimals/ is."
    )


def test_no_submodule_can_hide_a_public_name():
    """Importing a folder named `explain` would put it in the place of the function."""
    assert {module.name for module in pkgutil.iter_modules(fcw.__path__)} & set(fcw.__all__) == set()


def test_the_scripts_can_be_joined_into_one_module():
    source = layer._script()
    names = re.findall(r"^(?:export )?(?:async )?(?:function|const|let) (\w+)", source, re.MULTILINE)
    assert [name for name, count in Counter(names).items() if count > 1] == []
    assert not re.search(r"^import ", source, re.MULTILINE)
