"""`ishift.json`: a checkpoint's architecture (`dialect`), what it builds on, and how it is run."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from huggingface_hub import hf_hub_download

FILE_NAME = "ishift.json"


@dataclass(frozen=True)
class Settings:
    latents: int = 8
    path: Literal["adaptive", "fast", "slow"] = "adaptive"
    perception: bool = True


def read_description(folder: Path) -> dict[str, Any]:
    description: dict[str, Any] = json.loads((folder / FILE_NAME).read_text(encoding="utf-8-sig"))
    return description


def settings_of(description: dict[str, Any]) -> Settings:
    return Settings(**{key: description[key] for key in asdict(Settings()) if key in description})


def write_description(folder: Path, description: dict[str, Any]) -> None:
    (folder / FILE_NAME).write_text(json.dumps(description, indent=2) + "\n", encoding="utf-8")


def anchored(base: dict[str, Any], checkpoint: Path) -> dict[str, Any]:
    """A base model's entry that stays true when the description is saved elsewhere."""
    return {"folder": str((checkpoint / base["folder"]).resolve())} if "folder" in base else base


def base_folder(base: dict[str, Any]) -> Path:
    """Where a base model's files are, downloading them from the hub if need be."""
    if "folder" in base:
        return Path(base["folder"])
    files = [hf_hub_download(base["repo"], name, revision=base["commit"]) for name in base["files"]]
    return Path(files[0]).parent
