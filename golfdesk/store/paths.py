"""Where things are kept."""

import os
from pathlib import Path


def bundled(*parts: str) -> Path:
    """Something from `resources/` or `courses/`: inside the package once installed, else in the checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "_data"
    return (installed if installed.is_dir() else package.parent).joinpath(*parts)


def data_folder(chosen: str | None = None) -> Path:
    if folder := chosen or os.environ.get("GOLFDESK_DATA_DIR"):
        return Path(folder).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("golfdesk", appauthor=False)
