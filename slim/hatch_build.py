"""Takes the package from the folder above, or in a source archive from beside this file."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SharedCode(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        here = Path(self.root)
        source = here if (here / "PKG-INFO").is_file() else here.parent
        files = {name: name for name in ("vrd_rules", "rules.yaml", "LICENSE")}
        if self.target_name == "wheel":
            files |= {"rules.yaml": "vrd_rules/rules/presets/default.yaml", "LICENSE": "vrd_rules/LICENSE"}
        build_data["force_include"] |= {str(source / name): target for name, target in files.items()}
