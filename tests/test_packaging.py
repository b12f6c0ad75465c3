import zipfile
from pathlib import Path

from tests.helpers import ROOT, python


def test_the_wheel_holds_the_default_rules_and_runs_outside_the_checkout():
    built = python("-m", "build", "--no-isolation", "--outdir", "dist", ROOT)  # by way of the source archive
    assert built.returncode == 0, built.stderr
    zipfile.ZipFile(next(Path("dist").glob("*.whl"))).extractall("site")
    code = (
        "from vrd_rules import *; from vrd_rules.rules.presets import *; load_rules(); print(preset_paths()['default'])"
    )
    shipped = Path(python("-c", code, PYTHONPATH=Path("site").resolve()).stdout.strip())
    assert shipped == Path("site/vrd_rules/rules/presets/default.yaml").resolve()
    assert shipped.read_text() == (ROOT / "rules.yaml").read_text()
    assert Path("site/vrd_rules/playground/page/main.js").is_file()
